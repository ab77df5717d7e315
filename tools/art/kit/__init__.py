"""What the drawings of every game share: shapes, colours, solids, buildings and props."""
