"""Detective Parlour. These modules are internal: programs may rely on the record and the command line."""
