# Greenhouse controller, spring set-up
site: Riverside allotments
units: metric

benches:
  north:
    crop: lettuce
    night_min: 8
    misting: false
    sensors:
      - soil-1
      - air-1
  north-annex:
    crop: basil
    night_min: 14
    misting: false
    sensors:
      - soil-2
      - air-2
  south:
    crop: tomato
    night_min: 14
    misting: true
    sensors:
      - soil-3
      - light-1

alerts:
  frost: true   # sent at 18:00
  quiet_hours: "22:00-06:00"
