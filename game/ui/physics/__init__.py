"""pymunk gives pieces their weight. It never decides a rule."""
