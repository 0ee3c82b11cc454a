"""The programs that draw the pictures under art/."""
