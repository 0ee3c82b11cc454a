"""Rules of thumb for Crime Club."""
