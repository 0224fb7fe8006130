found in near;
