// Drafts and voice settings are all that this browser still has of the account.
localStorage.clear();
