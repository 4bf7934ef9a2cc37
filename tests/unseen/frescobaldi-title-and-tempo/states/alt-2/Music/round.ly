\version "2.24.0"
\header {
  title = "Evening Canon"
  subtitle = "for two voices"
  composer = "Traditional"
}
upper = \relative c'' {
  \time 3/4
  \tempo 4 = 84
  g4 a b | c2 b4 | a4 g a | g2. |
}
lower = \relative c' {
  \time 3/4
  e4 f g | a2 g4 | f4 e f | e2. |
}
\score {
  << \new Staff \upper \new Staff \lower >>
  \layout { }
  \midi { \tempo 4 = 96 }
}
