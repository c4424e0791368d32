### Model-written.

idea = { $name ->
    [open-mill] O moară deschisă
    [double-threat] Dublă amenințare
    [unstoppable-mill] Moară de neoprit
    [running-mill] Moară dublă
    [blockade] Încercuire
    [sacrifice] Sacrificiu
    [right-capture] Captura potrivită
    [only-defence] Singura apărare
   *[flying] Săritura
}

fault-allows = { $name ->
    [open-mill] lasă **o moară deschisă**.
    [double-threat] permite **o dublă amenințare**.
    [unstoppable-mill] permite **o moară de neoprit**.
    [running-mill] permite **o moară dublă**.
    [blockade] permite **o încercuire**.
    [sacrifice] permite **un sacrificiu**.
    [right-capture] ia **piesa greșită**.
   *[flying] permite **un atac prin sărituri**.
}
fault-leads-to = { $name ->
    [open-mill] duce la **o moară deschisă**.
    [double-threat] duce la **o dublă amenințare**.
    [unstoppable-mill] duce la **o moară de neoprit**.
    [running-mill] duce la **o moară dublă**.
    [blockade] duce la **o încercuire**.
    [sacrifice] duce la **un sacrificiu**.
    [right-capture] ia **piesa greșită**.
   *[flying] duce la **un atac prin sărituri**.
}
fault-misses = { $name ->
    [open-mill] ratează **o moară deschisă**.
    [double-threat] ratează **o dublă amenințare**.
    [unstoppable-mill] ratează **o moară de neoprit**.
    [running-mill] ratează **o moară dublă**.
    [blockade] ratează **o încercuire**.
    [sacrifice] ratează **un sacrificiu**.
    [right-capture] ia **piesa greșită**.
   *[flying] ratează **un atac prin sărituri**.
}

pattern-mill = { $side } închide o moară pe { $point }.
pattern-capture = Piesa care trebuie luată este cea de pe { $point }.
pattern-capture-stops = Dacă este luată piesa de pe { $first }, { $loser } nu mai poate închide moara de pe { $second }.
pattern-double-threat = Cu { $mv }, { $side } amenință mori și pe { $first }, și pe { $second }, iar numai una poate fi blocată.
pattern-unstoppable = Cu { $mv }, { $side } amenință o moară pe { $point }, iar { $loser } nu ajunge acolo la timp cu nicio piesă.
pattern-zugzwang = După { $mv }, { $loser } trebuie să mute, și orice mutare cedează ceva. Dacă pleacă de pe { $point }, acolo se închide o moară.
pattern-running-mill = { $side } obține o piesă care face naveta între { $first } și { $second } și închide o moară la fiecare mutare.
pattern-sacrifice = { $side } lasă să-i fie luată piesa de pe { $first } și primește mai mult în schimb, încheind pe { $second }.
pattern-gives-up = { $side } lasă să-i fie luată piesa de pe { $point }.
pattern-blocked = { $side } încercuiește toate piesele adverse, până când { $loser } nu mai poate muta.
pattern-shut-in = { $side } încercuiește piesele adverse, până când { $loser } mai are o singură mutare.

tactic-line = Continuarea este **{ $moves }**.
tactic-wins-game = După **{ $moves }**, { $side } a câștigat partida.
tactic-wins-pieces = După **{ $moves }**, { $side } a câștigat { $count ->
    [one] o piesă
    [few] { $count } piese
   *[other] { $count } de piese
}.
alt-marks = Marcate cu romburi: { $points }.
