int sensor_read(void) { return 21; }
