int sensor_read(void);
void store(int);

int main(void)
{
    store(sensor_read());
    return 0;
}
