found in far;
