"""What all screens share: services, dialogs, pages and charts."""
