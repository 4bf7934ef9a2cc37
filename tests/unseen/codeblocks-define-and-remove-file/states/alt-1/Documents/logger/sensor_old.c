int sensor_read_v1(void) { return 20; }
