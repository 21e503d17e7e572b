"""From a table and settings to a result, its explanation and the project that holds them."""
