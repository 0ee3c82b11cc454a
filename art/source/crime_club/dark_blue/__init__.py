"""The dark blue story: two smugglers run bullion down a Cornish coast on a night of storm."""
