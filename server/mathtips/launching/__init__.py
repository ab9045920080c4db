"""Starting the server without a terminal: by the browser, through native messaging, or at login."""
