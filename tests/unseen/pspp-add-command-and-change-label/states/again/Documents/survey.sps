* Library visitor survey, spring.
DATA LIST LIST /id age branch visits rating.
BEGIN DATA
1 34 1 4 5
2 61 2 9 4
3 19 1 2 3
4 45 3 6 4
5 72 2 12 5
END DATA.
VARIABLE LABELS visits 'Visits per month'.
VARIABLE LABELS rating 'Overall rating'.
VALUE LABELS branch 1 'Central' 2 'Quayside' 3 'Hillside'.
FREQUENCIES /VARIABLES=branch.
FREQUENCIES /VARIABLES=rating.
DESCRIPTIVES /VARIABLES=age.
CROSSTABS /TABLES=branch BY rating.
