"""One module for each picture. Its `compose` lays a scene out on a canvas."""
