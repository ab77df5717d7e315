"""The editor of Power Lines' maps, and the page that lists them."""
