"""The light blue story: a thief who dropped one red mitten is tracked through the Highland snow."""
