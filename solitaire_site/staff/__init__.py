"""What the people who run the site see: the admin and the metrics."""
