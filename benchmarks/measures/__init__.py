"""One module for each thing that is measured. Each exports `measure`."""
