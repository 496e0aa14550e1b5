// The page answers a form, so reloading it would send that again and make a second token.
history.replaceState(null, "", document.getElementById("new-token").dataset.page);
