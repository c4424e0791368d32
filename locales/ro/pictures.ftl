### Model-written.

picture-computer = Calculator
picture-move = Mutarea { $number }
picture-per-move = { $clock }/mutare
picture-won = { $side } câștigă
picture-drawn = Remiză
picture-no-result = Fără rezultat
picture-evaluation = Cine a stat mai bine
picture-evaluation-caption = Pe mutări; mai sus e mai bine pentru Alb
picture-grid = Rezultatele dintre jucători
picture-crosstable = Rezultatul pe runde, deasupra numărului adversarului
picture-bracket = Eliminatoriu: câștigătorii avansează spre dreapta
card-caption = Țintar (moară)
card-won = Victorii
card-drawn = Remize
card-lost = Înfrângeri
card-helped = Victorii cu ajutor
card-rating = Rating
card-place = Loc
card-step = Treapta Adaptiv
card-tournaments = Turnee câștigate
card-rated-games = Partide cu rating
card-adaptive-games = Partide cu Adaptiv
