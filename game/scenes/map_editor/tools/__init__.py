"""The editor's tools. Each turns clicks and drags on the map into edits."""
