"""The site: settings, URLs, serving, accounts and text pages."""
