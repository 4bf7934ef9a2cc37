G {}
V {}
S {}
E {}
T {Battery monitor: two dividers} 100 -420 0 0 0.5 0.5 {}
T {Draft, values not checked} 100 -40 0 0 0.3 0.3 {}
N 200 -340 200 -310 {lab=VBAT_A}
N 200 -250 200 -220 {lab=SENSE_A}
N 200 -220 200 -190 {lab=SENSE_A}
N 200 -220 270 -220 {lab=SENSE_A}
N 200 -130 200 -100 {lab=GND}
N 460 -340 460 -310 {lab=VBAT_B}
N 460 -250 460 -220 {lab=SENSE_B}
N 460 -220 460 -190 {lab=SENSE_B}
N 460 -220 530 -220 {lab=SENSE_B}
N 460 -130 460 -100 {lab=GND}
C {devices/res.sym} 200 -280 0 0 {name=R1 m=1 value=47k footprint=0805 device=resistor}
C {devices/res.sym} 200 -160 0 0 {name=R2 m=1 value=10k footprint=0805 device=resistor}
C {devices/lab_pin.sym} 200 -340 0 0 {name=l1 lab=VBAT_A}
C {devices/lab_pin.sym} 270 -220 0 1 {name=l2 lab=SENSE_A}
C {devices/lab_pin.sym} 200 -100 0 0 {name=l3 lab=GND}
C {devices/res.sym} 460 -280 0 0 {name=R3 m=1 value=47k footprint=0805 device=resistor}
C {devices/res.sym} 460 -160 0 0 {name=R4 m=1 value=12k footprint=0805 device=resistor}
C {devices/lab_pin.sym} 460 -340 0 0 {name=l4 lab=VBAT_B}
C {devices/lab_pin.sym} 530 -220 0 1 {name=l5 lab=SENSE_B}
C {devices/lab_pin.sym} 460 -100 0 0 {name=l6 lab=GND}
