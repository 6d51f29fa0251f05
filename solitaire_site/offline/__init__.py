"""The service worker and the web app manifest. docs/offline.md describes them."""
