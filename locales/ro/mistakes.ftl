review-you = { $side } (tu)
review-button-own-mistakes = Parcurge-ți greșelile
review-button-mistakes = Parcurge greșelile
review-own-mistake = **Greșeala ta { $number } din { $count }**
review-mistake = **{ $side }: greșeala { $number } din { $count }**
review-left = Perspectiva pentru { $side }: înainte, { $kept }; după, { $outlook }.
review-step = ▶ **Pe tablă, { $number } din { $total }:** { $played }
review-played-alt = Mutarea { $mv } este marcată ca greșeală.
review-find = Găsește o mutare mai bună decât { $mv }.
review-found = ✅ **{ $mv }** e mai bună! Perspectivă: { $outlook }.
button-try-again = Încearcă din nou
review-button-better = Arată mutarea mai bună
review-button-why = Vezi urmarea ▶
review-button-next = Greșeala următoare
review-could-gain = { $side } putea câștiga forțat o piesă { $moves ->
    [one] pe loc
    [few] în { $moves } mutări
   *[other] în { $moves } de mutări
}. Găsești cum?
review-could-win = { $side } putea câștiga forțat partida { $moves ->
    [one] pe loc
    [few] în { $moves } mutări
   *[other] în { $moves } de mutări
}. Găsești cum?
review-no-better = ❌ **{ $mv }** nu e de ajuns. Perspectiva pentru { $side } după ea: { $outlook }.
review-marks = -# Romburile marchează punctele-cheie ale ideii.
review-button-lesson = Lecție: { $name }
review-button-practise = Exersează alta
review-nothing-to-practise = Ultimele tale cinci partide nu mai au greșeli de exersat. `/morris play` începe una nouă, iar `/morris puzzle` are alte probleme.
