### Model-written.

command-morris-forget = Șterge ce am stocat despre tine
player-former = un fost jucător
forget-question =
    Îți șterg ID-ul, numele, ratingurile și preferințele, de pe toate serverele? Ștergerea e definitivă.
    { $open ->
        [0] Nu ai nicio partidă în curs.
        [one] Partida sau provocarea ta în curs se încheie: o partidă se consideră cedată.
        [few] Cele { $open } partide și provocări ale tale în curs se încheie: partidele se consideră cedate.
       *[other] Cele { $open } de partide și provocări ale tale în curs se încheie: partidele se consideră cedate.
    } Adversarii tăi își păstrează partidele, jucate cu „un fost jucător”. O interdicție de pe un server rămâne în vigoare.
forget-cancelled = Nu s-a șters nimic.
forget-done = Ți-am șters ID-ul, numele, ratingurile și preferințele. Mesajele mai vechi din chat și copiile de rezervă ale celui care mă găzduiește rămân cum sunt.
forget-nearly-done = Îți șterg ID-ul, numele, ratingurile și preferințele. Durează puțin, dar continui până dispar și ultimele lor urme. Mesajele mai vechi din chat și copiile de rezervă ale celui care mă găzduiește rămân cum sunt.
note-no-reminders = -# Nu sunt membru aici, așa că nu pot trimite mementouri în acest canal. `/morris games` arată cine e la mutare.
refused-unseen-challenge = Aici Discord îți arată răspunsurile mele doar ție, deci cealaltă persoană n-ar vedea provocarea. Provoac-o în conversația voastră privată sau pe un server care m-a adăugat. `/morris play` merge și aici.
refused-rated-without-bot = Ratingurile țin de un server care m-a adăugat, deci aici nu se poate juca cu rating. Omite `rated` pentru o partidă amicală.
refused-unsolved = Perfect nu pierde niciodată, fiindcă își caută mutările în soluția întregului joc. Cel care mă găzduiește nu a calculat-o sau ea nu e gata, așa că aici nu pot juca la nivelul Perfect. Fără ea, Expert e nivelul meu cel mai puternic.
button-play-expert = Joacă cu Expert
