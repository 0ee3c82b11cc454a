"""Drawing: the painter, and the images and text that it is made from."""
