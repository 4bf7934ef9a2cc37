"""Summarise a week of rain gauge readings."""

READINGS = [0.0, 4.2, 11.5, 0.3, 0.0, 7.8, 2.1]
WET_DAY_MM = 1.0


def average(values):
    total = 0
    for value in values:
        total += value
    return total / len(values)


def calc_wet_days(values):
    return sum(1 for value in values if value >= WET_DAY_MM)


def report(values):
    print("Mean:", round(average(values), 1), "mm")
    print("Wet days:", calc_wet_days(values))
    print("Weekend mean:", round(average(values[-2:]), 1), "mm")


report(READINGS)
