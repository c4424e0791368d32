### Model-written.

refused-no-such-game = Não há partida com esse número aqui. `/morris games` lista as que você pode ver.
refused-not-a-game-number = Isso não é um número de partida. Escreva 12 ou #12, ou escolha uma sugestão.
refused-not-a-player = Você não joga nesta partida. Comece a sua com `/morris play` ou `/morris challenge`.
refused-not-your-turn = Não é a sua vez.
refused-stale = A partida já avançou, então nada foi feito. Olhe o tabuleiro e tente de novo.
refused-not-begun = Esse desafio ainda não foi aceito.
refused-game-over = Esta partida já acabou.
refused-self-challenge = Você não pode se desafiar. Para treinar, use `/morris play`.
refused-this-bot = Para jogar contra mim, use `/morris play`.
refused-bot = Bots não podem aceitar desafios. Escolha uma pessoa ou use `/morris play`.
refused-alone-in-dm = Ninguém mais vê um desafio nesta DM. Faça o desafio em um servidor ou use `/morris play`.
refused-already-challenged = Esse desafio já está aberto: é o #{ $game }. `/morris games` tem o link.
refused-too-many-games = Você chegou ao limite de partidas e desafios em aberto, que é de { $most }. Termine uma partida ou retire um desafio primeiro: `/morris games` mostra a lista.
refused-too-many-challenges = O limite é de { $most ->
    [one] { $most } desafio
   *[other] { $most } desafios
    } por minuto. Espere um pouco.
refused-own-challenge = Você não pode aceitar seu próprio desafio.
refused-not-your-challenge = Este desafio é para outra pessoa. Faça o seu com `/morris challenge`.
refused-open-to-all = Este desafio é aberto a todos, então você não tem o que recusar.
refused-not-the-challenger = Só quem fez este desafio pode retirá-lo.
refused-challenge-closed = Este desafio não está mais aberto.
refused-offer-open = Sua proposta ainda está em aberto.
refused-one-offer-per-move = Você tem uma proposta por jogada. Tente de novo depois da próxima.
refused-own-offer = Esta proposta é sua: quem responde é seu oponente.
refused-offer-closed = Esta proposta não está mais em aberto.

unknown-command = Não conheço esse comando. Reinicie o Discord para atualizar a lista ou tente `/morris help`.
not-saved = Isso não foi salvo, porque não consigo gravar no meu banco de dados agora. A partida continua como estava: tente de novo daqui a pouco.
not-read = Não consigo ler isso do meu banco de dados agora. Se continuar assim, avise quem me hospeda.
not-shown = O Discord não aceitou minha resposta. `/morris board` mostra como está a partida.
failed = Algo deu errado do meu lado. `/morris board` mostra como está a partida.
outdated-button = Esse botão está desatualizado, então nada foi feito. `/morris board` mostra sua partida com botões novos.
outdated-renewed = Esse botão estava desatualizado, então nada foi feito. A mensagem já tem botões novos: toque de novo.
refused-double-start = Uma partida acabou de começar a partir desta mensagem, então outra não foi iniciada.
unreadable-options = Não consegui ler as opções desse comando. Reinicie o Discord para atualizar a lista de comandos e tente de novo.
