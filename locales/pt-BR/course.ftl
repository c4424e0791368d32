### Model-written.

course-title = **Estratégia { $number } de { $total }: { $name }** · posição { $count } de { $most }
course-contents = Ir para uma lição
course-part-rules = As regras, lição { $number }
course-part-strategy = Estratégia, lição { $number }
course-finished = 🎓 **Você terminou todas as lições.** Refaça a que quiser, ou experimente `/morris puzzle`.
button-next-position = Próxima posição

course-name = { $lesson ->
    [crossings] Os cruzamentos
    [early-mill] Por que um moinho precoce perde
    [double-threat] Ameaças duplas ao colocar
    [defence] Ver a ameaça
    [forcing-moves] Jogadas forçantes
    [last-placement] A última peça na mão
    [right-capture] O que capturar
    [unstoppable-mill] O moinho imparável
    [zugzwang] Zugzwang
    [shutting-in] O cerco
    [running-mill] Moinhos duplos
    [sacrifice] O sacrifício
    [three-against-three] Três contra três
    [against-three] Contra quem voa
   *[holding-with-three] Resistir com três
}

course-idea = { $lesson ->
    [crossings] Os quatro pontos com quatro vizinhos são os cruzamentos: b4, d6, f4 e d2. Uma peça ali é difícil de cercar e bloqueia duas linhas.
    [early-mill] Aqui você pode fechar um moinho, e **isso perde**. Ganha uma peça, mas amontoa três das suas em uma linha, enquanto o adversário fica com os bons pontos.
    [double-threat] Uma peça pode criar duas linhas abertas de uma vez. O adversário só consegue bloquear uma.
    [defence] Pergunte-se o que o adversário quer fazer em seguida. Aqui vem um plano que ganha uma peça, e uma jogada o impede.
    [forcing-moves] Uma ameaça tem de ser bloqueada, então rende uma jogada de graça. Crie uma que prepare uma ameaça dupla e cujo bloqueio não sirva de nada ao adversário.
    [last-placement] Esta é a sua última peça na mão. Daqui em diante, só uma peça vizinha da brecha pode fechar, ou bloquear, um moinho.
    [right-capture] Fechar o moinho é metade da jogada. Capture a peça de que o adversário precisa para um moinho, ou a que atrapalha o seu próximo.
    [unstoppable-mill] Quando as peças deslizam, basta uma ameaça se não houver peça adversária ao lado da brecha. Abrir um moinho seu também cria uma ameaça assim.
    [zugzwang] Ninguém pode passar a vez. Se toda jogada do adversário cede algo, você não precisa ameaçar: deixe-o sem a última jogada inofensiva.
    [shutting-in] Quem não pode se mover perde, tenha quantas peças tiver. Feche as últimas saídas e mantenha-as fechadas.
    [running-mill] Uma peça que sai de um moinho e fecha outro no mesmo passo captura uma peça a cada jogada. Monte esse moinho duplo.
    [sacrifice] Bloquear não é obrigação. Deixe o adversário fechar um moinho se o seu ataque ganhar mais.
    [three-against-three] Os dois lados voam, e o primeiro moinho vence. Crie ameaças que forcem bloqueios, até uma jogada criar duas.
    [against-three] Quem voa pode bloquear qualquer moinho isolado, e fechar o seu de qualquer lugar. Você precisa de duas ameaças ao mesmo tempo.
   *[holding-with-three] Com três peças, um moinho contra você encerra a partida. Mas você voa, então sempre chega ao ponto que importa.
}

course-moral = { $lesson ->
    [crossings] No começo, um cruzamento costuma valer mais que uma ameaça. Quem os deixa para o adversário fica sem espaço depois.
    [early-mill] Na abertura, espaço vale mais que uma peça. O moinho aberto pode esperar, ou vai custar ao adversário uma jogada para bloquear.
    [double-threat] Procure um ponto vazio onde duas das suas linhas semiabertas se cruzam.
    [defence] Uma ameaça dupla se impede antes de existir: ocupe o ponto dela, ou crie uma ameaça que leve o jogo para outro lado.
    [forcing-moves] Antes de ameaçar, veja onde vai ficar a peça que bloqueia. Ela não pode criar uma ameaça própria.
    [last-placement] Coloque a última peça pensando nos movimentos seguintes: conte quem chega primeiro a cada brecha.
    [right-capture] Veja primeiro o que o adversário poderia fechar em seguida, e depois qual peça bloqueia você.
    [unstoppable-mill] Conte os passos até a brecha. Se você está mais perto, o moinho é seu.
    [zugzwang] Quando faltar espaço ao adversário, conte as jogadas dele antes de procurar moinhos.
    [shutting-in] Bloqueie com a peça que não libera nada atrás de si.
    [running-mill] Duas linhas lado a lado, com uma peça que vai e vem entre elas, vencem quase tudo.
    [sacrifice] Antes de defender, confira se as suas ameaças são mais rápidas ou sobrevivem à perda de uma peça qualquer.
    [three-against-three] Cada bloqueio puxa uma peça para fora da linha dela. Escolha a ameaça cujo bloqueio não sirva de nada ao adversário.
    [against-three] Prepare dois moinhos abertos antes de deixar o adversário com três peças.
   *[holding-with-three] Impeça a ameaça dupla antes que ela exista, ou responda com uma ameaça sua que tenha de ser bloqueada.
}
