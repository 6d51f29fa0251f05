"""Settings for accounts. The site's settings import every name here, last."""
