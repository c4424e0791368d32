review-you = { $side } (te)
review-button-own-mistakes = A hibáid sorban
review-button-mistakes = A hibák sorban
review-own-mistake = **A te hibád: { $number }/{ $count }**
review-mistake = **{ $side } hibája: { $number }/{ $count }**
review-left = { $side } kilátása előtte: { $kept }; utána: { $outlook }.
review-step = ▶ **A táblán, { $number }/{ $total }:** { $played }
review-played-alt = A hibaként megjelölt lépés: { $mv }.
review-find = Keress jobb lépést ennél: { $mv }.
review-found = ✅ **{ $mv }** jobb! Kilátás: { $outlook }.
button-try-again = Újra
review-button-better = A jobb lépés
review-button-why = Lejátszás ▶
review-button-next = Következő hiba
review-could-gain = { $side } { $moves ->
    [one] azonnal
   *[other] { $moves } lépésben
} biztosan korongot nyerhetett volna. Megtalálod, hogyan?
review-could-win = { $side } { $moves ->
    [one] azonnal
   *[other] { $moves } lépésben
} biztosan megnyerhette volna a játszmát. Megtalálod, hogyan?
review-no-better = ❌ **{ $mv }** nem elég jó. { $side } kilátása utána: { $outlook }.
review-marks = -# Rombuszok jelölik az ötlet kulcspontjait.
review-button-lesson = Lecke: { $name }
review-button-practise = Újabb gyakorlat
review-nothing-to-practise = Az utolsó öt játszmádban nincs több gyakorolható hiba. A `/morris play` újat indít, a `/morris puzzle` pedig más feladványokat ad.
