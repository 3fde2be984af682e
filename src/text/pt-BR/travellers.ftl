traveller-wolf = A loba
traveller-tinker = Zilda
traveller-child = Nina
companion-wolf = Loba
    .the = a loba

rule-wolf-debt = Dívida Cinzenta
rule-wolf-supper = Meia Lebre
rule-wolf-grudge = Rancor Cinzento
rule-wolf-family = A Lição dos Filhotes
rule-wolf-last-hunt = A Velha Loba
rule-tinker-crate = O Outro Caixote
rule-tinker-plate = Conserto na Hora
rule-tinker-bill = A Caderneta da Zilda
rule-tinker-hammer = A Emenda
rule-child-lookout = Nina de Vigia
rule-child-hand = Uma Mãozinha Fria
rule-child-jar = O Pote de Geleia

tale-snared-wolf = O Laço
    .text = Uma loba nova desistiu de puxar o arame. Ela olha para as suas mãos.
tale-snared-wolf-free = Soltá-la
    .good = Ela sai mancando. Naquela noite, nada chega perto da sua fogueira.
    .bad = Ela morde primeiro e entende depois.
tale-snared-wolf-end = Acabar logo com isso
    .done = É rápido. A pele é boa. Entre as árvores, algo com a mesma forma observa.

tale-wolf-at-fire = Logo Além do Fogo
    .text = A loba tem um anel sem pelo numa pata. Larga uma lebre no chão e olha para outro lado.
    .bereaved = Uma loba segue a pele há dias. Tem a mesma pata branca. Eram da mesma ninhada.
tale-wolf-at-fire-share = Dividir
    .done = De manhã, há um afundado em forma de loba junto às suas costas.
tale-wolf-at-fire-eat = Comer tudo
    .done = Ela acompanha cada bocado. Não sabia que você caçava tão mal.
tale-wolf-at-fire-bury = Enterrar a pele
    .done = Ela fica deitada ali até o amanhecer. Quando você parte, vem atrás. Ainda não é perdão.
tale-wolf-at-fire-drive = Enxotá-la
    .good = Ela vai até onde a sua pedra alcança, e senta de novo.
    .bad = Ela tem amigos.

tale-wolf-and-trapper = O Caçador
    .text = O homem que arma os laços caiu no próprio fosso. A loba trouxe você para ver.
    .bereaved = O homem que armou o laço está no próprio fosso. A loba olha para ele, depois para você. Comparando.
tale-wolf-and-trapper-haul = Puxá-lo para fora
    .done = Ela o fareja inteiro, devagar, e o deixa ir. Ele vai criar abelhas.
tale-wolf-and-trapper-rob = Descer a corda pelo dinheiro
    .done = Depois você recolhe a corda. Ela fica para trás. Você nunca pergunta.

tale-wolf-in-flood = A Cheia
    .text = Três filhotes numa pedra, e o rio subindo. Ela leva um de cada vez. Dá tempo para dois.
    .doubtful = Três filhotes numa pedra, e o rio subindo. Ela viu quanto você cobra por uma corda. Pede mesmo assim.
tale-wolf-in-flood-swim = Entrar na água
    .done = Você sai com um filhote nos dentes. Pareceu ser o jeito certo.
tale-wolf-in-flood-light = Iluminar o raso para ela
    .good = Ela acha o banco de cascalho. Um, dois, três.
    .bad = Um. Dois. Ela continua procurando na margem muito depois de você parar.

tale-wolf-with-mitten = A Luvinha
    .text = Ela está grisalha, e os três já cresceram. Desenterrou uma luvinha vermelha, velha como a estrada.
    .searching = Ela está grisalha. Nunca parou de procurar naquela margem, e achou uma coisa: uma luvinha vermelha de criança.
tale-wolf-with-mitten-rest = Deixá-la dormir junto à luz
    .done = Ela não tira o focinho da luva. Agora tem as duas pontas do rastro: onde ele está, e a casa.
tale-wolf-with-mitten-hunt = Mais uma caçada
    .done = Ela guarda a luva em lugar seguro e acha para você algo enorme. Vai trazer a luva quando for a hora.

tale-tinker = A Carroça Atolada
    .text = Uma funileira está sentada na carroça, com lama até o eixo. Um dos caixotes faz tique-taque.
tale-tinker-crate = Comprar um caixote
    .done = “O do tique-taque, não. Este. Não corra com ele.”
tale-tinker-bundle = Perguntar no que ela senta
    .done = Ela suspira e se levanta.
tale-tinker-push = Empurrar
    .done = Ela paga sem nem descer. “Zilda”, diz, como quem dá gorjeta.

tale-tinker-stall = Lanternas Seminovas
    .text = Zilda vende as lanternas que acha nas valas. “Morreram todos segurando. Não tinham onde largar. Dá o que pensar.”
    .pushed = “Olha quem empurrou.” A banca da Zilda é só lanterna de andarilho morto. “Todas gastas na alça. Dá o que pensar.”
tale-tinker-stall-lend = Deixá-la desmontar a sua
    .done = Ela acha a marca do fabricante e fica quieta. “Ele ainda faz o sete desse jeito”, diz.
tale-tinker-stall-buy = Comprar o óleo delas
    .done = Ela conta de quem era cada gota. Está incluído no preço.
tale-tinker-stall-steal = Embolsar alguma coisa
    .done = Ela está olhando para o outro lado, para uma chaleira muito bem areada.

tale-tinker-wreck = O Tombo
    .text = A carroça virou, e há coisas saindo do mato. Zilda está deitada sobre o caixote do tique-taque.
    .robbed = A carroça virou, e há coisas fechando o cerco. “Ah, que bom”, diz Zilda, de cima do caixote. “A mão leve.”
tale-tinker-wreck-stand = Protegê-la
    .done = “Trinta anos de trabalho”, diz ela para a tampa. “É para o menino lá do fim. Olha onde pisa.”
tale-tinker-wreck-drag = Arrastá-la dali
    .done = Ela não larga o caixote, então você arrasta os dois. “É para o menino lá do fim”, diz.
tale-tinker-wreck-loot = Pegar o que rolar até você
    .done = Ela espanta todos com uma concha e salva o caixote. Depois anota algo numa caderneta.

tale-tinker-letter = Aos Cuidados da Forja
    .text = Zilda precisa de um rebite que só o Ferreiro da Furna sabe fazer. Faz uma semana que está à porta do pai.
    .owing = “Você está na minha caderneta”, diz Zilda. “Pague com serviço.” Ela precisa de um rebite do Ferreiro da Furna. É o pai dela.
tale-tinker-letter-carry = Levar a carta dela
    .done = Faz muito calor. Ele lê com as quatro mãos. O rebite está pronto. Há anos.
tale-tinker-letter-forge = Dizer que ela não precisa dele
    .good = Ela mesma faz, na sua lanterna. Fica melhor que o dele. Ela chora de raiva.
    .bad = Os cinco primeiros explodem. O sexto serve.

tale-tinker-hook = O que Havia no Caixote
    .text = Engrenagens, uma corrente e um gancho alto de ferro. “Ele nem quis ouvir. Lanterna é para carregar. Pois eu carreguei isto.”
    .answered = Engrenagens, uma corrente e um gancho alto de ferro. O pai riscou algo no rebite. É um sinal de certo.
tale-tinker-hook-hang = Testar com a sua lanterna
    .done = Aguenta. Você fica ali com as duas mãos vazias. “Horrível, né?”, diz ela. “A gente se vê no fim.”
tale-tinker-hook-swing = Testar com todo o seu peso
    .good = Ele ergue você como um sol nascendo. “Serve”, diz Zilda. “Fique com o estoque. A gente se vê no fim.”
    .bad = Você nasce como um sol e se põe como um tijolo. “Só um ajustezinho. A gente se vê no fim.”

tale-lost-child = A Menina
    .text = Ela pergunta o caminho de casa. A aldeia de que fala queimou antes de você nascer.
tale-lost-child-lead = Iluminar o caminho dela
    .done = Ao avistar o lugar, ela para. “Não posso entrar sem ele.” Deixa algo na sua mão.
tale-lost-child-point = Apontar e seguir
    .good = Ela agradece com educação e sai para o lado contrário.
    .bad = Ela começa a chorar, e alguma coisa vem ver por quê.

tale-child-milestone = Mais ou Menos Assim
    .text = “Foi você que apontou. Eu sou a Nina. Viu meu irmão? Ele tem seis anos. Só foi até o vizinho.”
    .led = “É você que tem a mão quente. Eu sou a Nina. Viu meu irmão? Ele tem seis anos. Só foi até o vizinho.”
tale-child-milestone-truth = Contar quanto tempo passou
    .done = Ela faz a conta nos dedos, várias vezes. “Então ele deve estar com fome”, diz.
tale-child-milestone-lie = Dizer que ele está logo ali
    .done = Ela se ilumina tanto que dá para ver a estrada. Você se sente muito bem, e depois não.

tale-child-doorstep = A Soleira
    .text = “A mãe pôs fogo no telhado, pra ele ver o caminho de volta. Aí todo mundo pôs também. Ficou tão bonito.”
    .fooled = “Ele não estava logo ali. Eu corri.” Ela senta entre as vigas queimadas. “A mãe pôs fogo no telhado, pra ele ver o caminho.”
tale-child-doorstep-lamp = Deixar uma luz na soleira
    .done = “Era só disso que precisava”, diz Nina. “Uma pequenininha.”
tale-child-doorstep-sift = Revirar as cinzas
    .good = Quatro tigelas, já postas. Debaixo de uma, as economias da família. “Ele pode ficar com a minha”, diz ela.
    .bad = O chão cede. “Aí é o porão”, diz Nina.

tale-child-dark = De Quem Era a Vez
    .text = Ela para diante das árvores negras. “Era a minha vez de buscar o fogo. Eu fingi que estava dormindo.”
    .trusting = “Você fala a verdade, então eu também vou. Era a minha vez de buscar o fogo. Eu fingi que estava dormindo.”
tale-child-dark-carry = Dizer: “Você tinha nove anos”
    .done = “Ele tinha seis”, diz ela. Mas deixa você levá-la no colo, com o pavio no máximo.
tale-child-dark-walk = Dizer: “Então ainda é a sua vez”
    .good = Ela fecha os olhos e entra. Do outro lado, bem baixinho: “É igual, só que mais escuro.”
    .bad = Ela entra, e tem mesmo alguma coisa lá. Ela segue em frente. Você cuida do resto.

tale-child-turn = Treino
    .text = Nina tem um pote de geleia num barbante, e o segura acima da cabeça. “Já aguento quase uma hora.”
    .brave = Nina anda entrando em cavernas de propósito. Ergue um pote de geleia. “Já aguento quase uma hora.”
tale-child-turn-hold = Erguer a sua ao lado dela
    .done = Vocês aguentam até a aurora, e a veem tremer. “É ele”, diz Nina. “Avisa que eu estou indo.”
tale-child-turn-words = Ajudar com o que dizer
    .done = Ao amanhecer, sobrou uma frase só. “Eu vou logo atrás de você”, diz ela. “Desta vez eu vou.”
