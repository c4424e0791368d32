### Model-written.

course-title = **Estrategia { $number } de { $total }: { $name }** · posición { $count } de { $most }
course-contents = Ir a una lección
course-part-rules = Las reglas, lección { $number }
course-part-strategy = Estrategia, lección { $number }
course-finished = 🎓 **Has terminado todas las lecciones.** Repite la que quieras, o prueba `/morris puzzle`.
button-next-position = Siguiente posición

course-name = { $lesson ->
    [crossings] Los cruces
    [early-mill] Por qué pierde un molino temprano
    [double-threat] Dobles amenazas al colocar
    [defence] Ver la amenaza
    [forcing-moves] Jugadas forzantes
    [last-placement] La última ficha en mano
    [right-capture] Qué capturar
    [unstoppable-mill] El molino imparable
    [zugzwang] Zugzwang
    [shutting-in] El encierro
    [running-mill] Molinos dobles
    [sacrifice] El sacrificio
    [three-against-three] Tres contra tres
    [against-three] Contra un bando que vuela
   *[holding-with-three] Resistir con tres
}

course-idea = { $lesson ->
    [crossings] Los cuatro puntos con cuatro vecinos son los cruces: b4, d6, f4 y d2. Una ficha ahí es difícil de encerrar y bloquea dos líneas.
    [early-mill] Aquí puedes cerrar un molino, y **eso pierde**. Gana una ficha, pero amontona tres tuyas en una línea, mientras tu rival se queda con los buenos puntos.
    [double-threat] Una ficha puede crear dos líneas abiertas a la vez. Tu rival solo puede bloquear una.
    [defence] Pregúntate qué quiere hacer tu rival. Aquí viene un plan que gana una ficha, y una jugada lo impide.
    [forcing-moves] Una amenaza hay que bloquearla, así que te da una jugada gratis. Crea una que prepare una doble amenaza y cuyo bloqueo no le sirva a tu rival.
    [last-placement] Esta es tu última ficha en mano. Desde ahora, un molino solo lo puede cerrar, o bloquear, una ficha que esté junto al hueco.
    [right-capture] Cerrar el molino es media jugada. Captura la ficha que tu rival necesita para un molino, o la que estorba al próximo tuyo.
    [unstoppable-mill] Cuando las fichas se deslizan, basta una sola amenaza si no hay ficha rival junto al hueco. Abrir un molino tuyo también crea una amenaza así.
    [zugzwang] Nadie puede pasar. Si toda jugada de tu rival cede algo, no necesitas amenazas: déjalo sin su última jugada inofensiva.
    [shutting-in] Quien no puede mover pierde, tenga las fichas que tenga. Cierra las últimas salidas y mantenlas cerradas.
    [running-mill] Una ficha que sale de un molino y cierra otro con el mismo paso captura una ficha en cada jugada. Construye ese molino doble.
    [sacrifice] Bloquear no es obligatorio. Deja que tu rival cierre un molino si tu ataque gana más.
    [three-against-three] Los dos bandos vuelan, y gana el primer molino. Crea amenazas que obliguen a bloquear, hasta que una jugada cree dos.
    [against-three] Un bando que vuela puede bloquear cualquier molino suelto, y cerrar el suyo desde donde sea. Necesitas dos amenazas a la vez.
   *[holding-with-three] Con tres fichas, un molino en contra termina la partida. Pero vuelas, así que siempre llegas al punto que importa.
}

course-moral = { $lesson ->
    [crossings] Al principio, un cruce suele valer más que una amenaza. Quien se los deja al rival se queda luego sin espacio.
    [early-mill] En la apertura, el espacio vale más que una ficha. El molino abierto puede esperar, o a tu rival le costará una jugada bloquearlo.
    [double-threat] Busca un punto vacío donde se crucen dos de tus líneas semiabiertas.
    [defence] Una doble amenaza se impide antes de que exista: ocupa su punto, o crea una amenaza que lleve el juego a otra parte.
    [forcing-moves] Antes de amenazar, mira dónde quedará la ficha que bloquea. No debe crear su propia amenaza.
    [last-placement] Coloca tu última ficha pensando en los movimientos que siguen: cuenta quién llega antes a cada hueco.
    [right-capture] Mira primero qué podría cerrar tu rival, y luego qué ficha te bloquea.
    [unstoppable-mill] Cuenta los pasos hasta el hueco. Si estás más cerca, el molino es tuyo.
    [zugzwang] Cuando a tu rival le falte espacio, cuenta sus jugadas antes de buscar molinos.
    [shutting-in] Bloquea con la ficha que no libere nada tras de sí.
    [running-mill] Dos líneas contiguas, con una ficha que va y viene entre ellas, pueden con casi todo.
    [sacrifice] Antes de defender, comprueba si tus amenazas son más rápidas o sobreviven a la pérdida de una ficha cualquiera.
    [three-against-three] Cada bloqueo saca una ficha de su línea. Elige la amenaza cuyo bloqueo no le sirva a tu rival.
    [against-three] Prepara dos molinos abiertos antes de dejar a tu rival con tres fichas.
   *[holding-with-three] Impide la doble amenaza antes de que exista, o responde con una amenaza tuya que haya que bloquear.
}
