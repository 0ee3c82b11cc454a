"""The pygame layer: input, sound, drawing and widgets."""
