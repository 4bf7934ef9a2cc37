// Seed box with a sliding lid. All sizes in mm.
box_length = 90;
box_width = 60;
box_height = 35;
wall = 2;
lid_wall = 2;
divider_wall = 1.2;

module box() {
    difference() {
        cube([box_length, box_width, box_height]);
        translate([wall, wall, wall])
            cube([box_length - 2*wall, box_width - 2*wall, box_height]);
    }
}

module divider() {
    translate([box_length/2, 0, 0]) cube([divider_wall, box_width, box_height - 5]);
}

module lid() {
    translate([0, box_width + 10, 0]) cube([box_length, box_width, lid_wall]);
}

box();
divider();
lid();
