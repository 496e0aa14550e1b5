// Not a module: it must run before the first paint, or the page flashes in the other theme.
if (localStorage.theme) document.documentElement.dataset.theme = localStorage.theme;

// The server writes dates, so it needs the time zone from the first page after signing in.
document.cookie = `rolecall_zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}; path=/; max-age=31536000; samesite=lax`;
