tale-old-well = O Velho Poço
    .text = A corda é nova. Ninguém mora a menos de um dia de caminhada.
tale-old-well-drink = Beber
    .good = Fria e doce. Você tinha esquecido que a água podia ser gentil.
    .bad = O balde sobe pesado, e sai andando.
tale-old-well-wish = Jogar umas moedas
    .done = Nenhum barulho de água. Lá no fundo, alguém agradece.

tale-dark-lantern = Outra Lanterna
    .text = Está caída na vala, gêmea da sua. Uma mão ainda a segura.
tale-dark-lantern-light = Acendê-la com a sua
    .done = Os dedos afrouxam. Algo caminha ao seu lado por um tempo.
tale-dark-lantern-oil = Pegar o óleo
    .done = No seu lugar, teriam feito o mesmo. Você repete isso duas vezes.
tale-dark-lantern-mend = Consertar direito
    .done = Pavio novo, vidro limpo. Ela se levanta e segue sozinha, mais ou menos à altura de uma mão.

tale-dice-game = Ossos do Ofício
    .text = Três esqueletos jogam dados. Um está com dedos a menos, e perdendo.
tale-dice-game-gold = Apostar ouro
    .good = Eles pagam, sorrindo. Não têm como evitar.
    .bad = Os dados rolam de volta para o dono.
tale-dice-game-blood = Apostar sangue
    .good = Eles entregam aquilo com que foram enterrados.
    .bad = Eles passam o copo de mão em mão, com saudade.
tale-dice-game-watch = Só olhar
    .done = Os três estão roubando. Você aprende bastante.

tale-sword-in-tree = A Arma no Carvalho
    .text = Alguém encostou uma arma aqui e pretendia voltar. A árvore cresceu em volta.
tale-sword-in-tree-pull = Puxar
    .good = O carvalho solta com um gemido, e fica com um pouco da sua pele.
    .bad = Agora você tem um cabo.
tale-sword-in-tree-shade = Descansar à sombra
    .done = Você não larga a sua arma nem por um instante.
tale-sword-in-tree-salute = Desafiar o dono
    .done = Nenhum andarilho ignoraria isso, vivo ou não. O carvalho se abre como uma porta.

tale-toll-bridge = O Pedágio
    .text = Uma tigela, uma ponte e, debaixo da ponte, uma respiração.
tale-toll-bridge-pay = Pagar
    .done = Uma mão enorme completa o óleo da sua lanterna e oferece sopa.
tale-toll-bridge-refuse = Chutar a tigela
    .done = A respiração para.
tale-toll-bridge-ford = Ir pela água
    .good = O leito do rio é forrado de pedágios que erraram a tigela.
    .bad = O rio cobra o pedágio dele.

tale-wild-hive = Mel no Elmo
    .text = As abelhas se mudaram para um cavaleiro morto. Ele nunca foi tão útil.
tale-wild-hive-reach = Enfiar a mão
    .good = Tomilho, trevo e um toque de ferrugem.
    .bad = Ele continua bem defendido.
tale-wild-hive-smoke = Espantar com fumaça
    .done = Você come até se fartar e engarrafa o resto.

tale-open-grave = A Cova Aberta
    .text = O coveiro largou o serviço no meio. Algo brilha ao lado de quem dorme.
tale-open-grave-rob = Descer
    .good = Quem dorme não se opõe.
    .bad = Agora você sabe por que o coveiro foi embora.
tale-open-grave-fill = Terminar o serviço
    .done = Você diz as palavras que sabe. Parecem bastar.

tale-mushroom-ring = A Roda
    .text = Vem música de uma roda de cogumelos. Cabe mais um.
tale-mushroom-ring-dance = Dançar
    .good = Você não perde o ritmo, e eles adoram.
    .bad = Uma música só. Você sai com as botas gastas e a lanterna fraca.
tale-mushroom-ring-pick = Cavar na beirada
    .done = A música para, ofendida. Você ganha uma raiz.

tale-old-walker = Aquele que Parou
    .text = Um velho planta feijão à beira da estrada. A lanterna dele virou vaso.
    .again = O feijão cresceu. “Ainda nessa?”, diz ele. Guardou a sua tigela.
tale-old-walker-spar = Pedir uma lição
    .done = Ele bate em você com uma estaca até você aprender a prever.
tale-old-walker-listen = Ficar para a janta
    .done = Ele dá o último óleo que tem, e não pergunta até onde você pretende ir.

tale-black-mirror = O Espelho
    .text = Está de pé na estrada. Seu reflexo tem armas melhores e cara de cansaço.
tale-black-mirror-reach = Atravessar a mão
    .done = Troca justa. O reflexo já parece mais saudável.
tale-black-mirror-break = Quebrar
    .good = Nem todos os cacos são de vidro.
    .bad = Em algum lugar, alguém começa a contar até sete.
tale-black-mirror-cover = Dividir a sua luz
    .done = Duas chamas, por um instante. Você fica com as duas.

tale-laid-table = Mesa para Um
    .text = Toalha branca, pão quente, boa prataria. Nenhuma casa.
tale-laid-table-eat = Sentar e comer
    .good = É igualzinho ao que faziam em casa.
    .bad = É igualzinho ao que faziam em casa. Você mal aguenta seguir.
tale-laid-table-silver = Embolsar a prataria
    .good = Atrás de você, a mesa é posta de novo, em silêncio.
    .bad = O convidado chega.

tale-crow-court = O Tribunal dos Corvos
    .text = Quarenta corvos numa forca se calam. Ao que parece, o julgamento é o seu.
    .boots = Quarenta corvos numa forca se calam. Leem a acusação: “Roubou botas.”
tale-crow-court-bribe = Subornar o juiz
    .done = Inocente. De agora em diante, o júri vai apontar as coisas que brilham.
tale-crow-court-plead = Fazer sua defesa
    .good = Você ganha uma indenização.
    .bad = A sentença é executada na hora, por todos.

tale-cold-forge = A Forja Fria
    .text = A peça está na bigorna, a um fogo de ficar pronta.
tale-cold-forge-kindle = Acender o carvão
    .done = O martelo se ergue sozinho. Depois, deita como um cachorro.
tale-cold-forge-whet = Usar a pedra de amolar
    .done = O fio aguenta uma boa luta.

tale-hanged-boots = Boas Botas
    .text = Pendem de um galho alto, ainda ocupadas. Há uma placa.
tale-hanged-boots-climb = Subir
    .good = Seu número. Ele parece mais leve sem elas.
    .bad = O galho era para uma pessoa só.
tale-hanged-boots-read = Ler a placa
    .done = “Roubou botas.”

tale-your-cairn = O Monte de Pedras
    .text = Um monte de pedras com um cachecol vermelho amarrado em cima. O nó é o que você dá.
tale-your-cairn-stone = Pôr mais uma pedra
    .done = Alguém tinha de pôr. Você sente um estranho descanso.
tale-your-cairn-dig = Cavar
    .good = Nenhum osso. Só coisas que você ainda não perdeu.
    .bad = Você encontra o culpado.

tale-short-funeral = A Quarta Alça
    .text = Três carregadores, um caixão. O quarto está lá dentro, e diz que já se sente bem melhor.
tale-short-funeral-carry = Pegar a alça
    .done = A viúva já pagou o pernil, e assunto encerrado. Você fica com a parte dele.
tale-short-funeral-open = Abrir a tampa
    .good = Ele tinha razão. Retoma a alça, e os quatro saem à procura de outra pessoa.
    .bad = Ele estava enganado.

tale-lit-window = A Janela Acesa
    .text = “É você, Davi?” Ela está quase cega. Há trinta anos, a janta dele vai para a mesa toda noite.
    .again = “É você, Davi?” A mesma casinha. Ela tricotou algo do seu tamanho.
tale-lit-window-yes = Dizer que sim
    .done = Você come tudo. Na porta, ela diz: “Obrigada, seja você quem for. Ele nunca gostou de quiabo.”
tale-lit-window-no = Dizer que não
    .done = “Não”, ela concorda. Tira a lamparina da janela e dá o óleo a você.

tale-lone-gate = O Portão
    .text = Foi-se o muro, e a cidade, e o país. O guarda gostaria de ouvir a senha.
tale-lone-gate-guess = Arriscar um palpite
    .good = “Serve”, diz ele. Esqueceu faz anos. Fornece um capacete a você.
    .bad = Ele fica encantado. Nunca teve um inimigo.
tale-lone-gate-relieve = Rendê-lo por uma noite
    .done = Chove. Ele dorme feito criança, e de manhã só há a armadura.
tale-lone-gate-round = Dar a volta
    .done = “Todos fazem isso”, diz ele, não para você.

tale-ghost-wedding = A Testemunha
    .text = Morreram a caminho da igreja. Só precisam de uma testemunha viva e de algo emprestado.
tale-ghost-wedding-lend = Emprestar o seu pulso
    .done = Eles o dividem por uma dança. Volta um pouco acelerado.
tale-ghost-wedding-object = Ter algo contra
    .good = “Ah, ainda bem”, dizem os dois. Pode ficar com os presentes.
    .bad = A família da noiva se levanta.

tale-washerwoman = No Vau
    .text = Ela esfrega o sangue de um cachecol. É o seu cachecol. “Só na quinta”, diz.
tale-washerwoman-ask = Perguntar como vai ser
    .done = Ela mostra, com uma meia. Você vai reconhecer a coisa quando a vir, e vice-versa.
tale-washerwoman-help = Ajudar a esfregar
    .good = A mancha sai. “Ora, vejam só”, diz ela, e risca alguma coisa.
    .bad = A mancha se espalha. “Quarta”, diz ela.

tale-snail-pilgrim = Colega de Estrada
    .text = Um caracol de concha remendada, com uma lanterninha. Vai para o mesmo lado. A luz dele apagou.
    .again = O caracol de novo, um metro adiante. Cumprimenta, de profissional para profissional. A luz dele apagou.
tale-snail-pilgrim-light = Dar fogo a ele
    .done = Gasta tanto quanto uma fogueira. Ele parte na mesma hora, até onde dá para notar.
tale-snail-pilgrim-carry = Levá-lo por meia légua
    .good = Dois anos poupados. Ele conta o que sabe sobre paciência.
    .bad = Ele dá meia-volta, rumo ao lugar onde você o pegou. Quer fazer a coisa direito.

tale-shadow-buyer = O Mercador de Sombras
    .text = “Você nem usa”, diz ele, abrindo a tesoura. Atrás de você, sua sombra agarra o seu calcanhar.
tale-shadow-buyer-sell = Vender
    .done = Ela não se debate. Nasce uma nova, mas essa mantém distância.
tale-shadow-buyer-buy = Comprar uma do varal
    .done = Era de uma bailarina. Os golpes vivem indo para onde ela está.

tale-death-asleep = Meio-Dia
    .text = A Morte dorme encostada num monte de feno, sem as botas. A lista está debaixo do chapéu.
tale-death-asleep-list = Espiar a lista
    .good = Você aparece catorze vezes, todas riscadas. Ao lado da última, ela anotou: “Francamente.”
    .bad = Uma órbita se abre. Ela sublinha alguma coisa.
tale-death-asleep-shade = Ajeitar a sombra sobre ela
    .done = Por uma hora, ninguém morre em lugar nenhum. Você também sente.

tale-small-god = Um Deus Pequeno
    .text = Ele é o deus deste pedaço de vala. Seu último fiel foi um sapo.
    .again = Agora ele tem uma segunda pedrinha, que chama de catedral. Falou de você para todo mundo.
tale-small-god-pray = Acreditar nele
    .good = Ele cresce dois dedos inteiros e faz o único milagre que tem.
    .bad = Ele faz força. Sua meia esquerda seca. Está tão orgulhoso que você não diz nada.
tale-small-god-plate = Levar as esmolas
    .done = Ele fulmina você. É como levar uma ervilha na testa, mas fica a mágoa.

tale-homeward-walker = Na Contramão
    .text = Uma andarilha, voltando. A lanterna está fria. “Cheguei bem longe”, diz. “Tudo bem se eu voltar?”
tale-homeward-walker-yes = Dizer que sim e dar fogo
    .done = Ela dá as botas a você. Diz que quer sentir o chão da rua de casa.
tale-homeward-walker-no = Convencê-la a seguir
    .good = Ela dá meia-volta. Por meia légua você tem companhia, e ela mostra o que sabe.
    .bad = Ela dá meia-volta. Dois dias adiante, você acha a lanterna dela, e pega o óleo.

tale-first-robbery = A Bolsa ou a Vida
    .text = Ele tem uns doze anos, e a besta treme. Atrás de uma moita, a mãe sopra as falas.
    .again = O mesmo menino, de bigode pintado. “É minha primeira vítima”, conta ele à moita.
tale-first-robbery-pay = Morrer de medo e pagar
    .done = Ele sai todo cheio de si. A mãe passa uma coisinha a você, pelo incômodo.
tale-first-robbery-grip = Corrigir a pegada dele
    .good = Ele vai para casa pensar em estudar Direito. Você fica com a besta.
    .bad = “Assim?”, diz ele.
tale-first-robbery-rob = Mostrar como se faz
    .done = Ele ainda não notou. A mãe notou, e pergunta se você aceita alunos.

tale-old-mimic = O Velho Mímico
    .text = Não tem mais dentes, e as dobradiças aparecem. Está bem quietinho, torcendo.
tale-old-mimic-fall = Cair no truque
    .done = Você grita. Ele masca seu braço até o cotovelo, em êxtase, e cospe o que tem de melhor.
tale-old-mimic-prise = Abrir à força
    .good = As economias de uma vida. Ele finge ser uma caixa até você ir embora.
    .bad = Ele tem netos.

tale-long-game = A Longa Partida
    .text = Cada andarilho que passa faz um lance. As brancas podem ganhar agora, e encerrar quatrocentos anos de jogo.
tale-long-game-win = Dar o mate
    .done = Uma gaveta desliza, com as apostas. Faz muito silêncio. Alguém atrás de você tinha um lance pronto.
tale-long-game-play = Mover um peão
    .done = Debaixo dele, um bilhete: “Eu também vi.” Há bilhetes debaixo de todos os peões.

tale-parcel-from-home = A Encomenda
    .text = Os nós são da sua mãe. O endereço é de um lugar muito mais adiante. Ela bota tanta fé em você.
tale-parcel-from-home-open = Abrir
    .done = Bolo, já duro. Meias. “Não precisa escrever.” Você fica ali um bom tempo.
tale-parcel-from-home-send = Mandar adiante
    .done = Agora você vai ter de chegar lá.

tale-old-second = O Padrinho
    .text = Seu padrinho segura as espadas desde o duelo de que você fugiu. “Ele ainda espera, senhora. Um tanto morto.”
tale-old-second-fight = Honrar o compromisso
    .done = “Muito bem, senhora. Eu disse que houve um contratempo.”
tale-old-second-sorry = Pedir desculpas
    .done = É o pior ferimento que você já sofreu. Ele ajuda a vestir o seu casaco. Também o guardou.

tale-prentice-lamp = Obra de Aprendiz
    .text = O primeiro lampião que você fez. É torto e solta fumaça. Duas pessoas gravaram as iniciais embaixo.
tale-prentice-lamp-fill = Encher, sem mudar nada
    .done = Você se segura muito para não endireitá-lo. Ao entardecer, dois velhinhos vêm se sentar.
tale-prentice-lamp-strip = Desmontar pelas peças
    .done = Ninguém jamais saberá que foi você que fez. Fica muito escuro, bem ali.

tale-empty-belfry = O Campanário Vazio
    .text = É do tamanho exato. O povo da aldeia saiu para ver, e toma o cuidado de não pedir.
tale-empty-belfry-hang = Pendurar por uma noite
    .done = Eles encaixam dois casamentos e um alerta de enchente. Você dorme de costas, para variar.
tale-empty-belfry-pass = Continuar andando
    .done = É uma boa torre. Ainda é cedo para você ser alguém que um dia carregou um sino.

tale-known-gate = Um Portão Conhecido
    .text = O cão para. Há aqui uma tigela com outro nome, e ele atende por esse também.
tale-known-gate-wait = Deixar que ele escolha
    .good = Ele entra por uma hora. Sai com um pernil, e não olha para trás mais que duas vezes.
    .bad = É quase dia quando ele vem. Você não sabia que conseguia ficar tão imóvel.
tale-known-gate-whistle = Assobiar
    .done = Ele vem na hora. Sempre viria. Por isso você não devia ter assobiado.

tale-lost-property = Achados e Perdidos
    .text = O atendente tem a lista de tudo o que você já pegou, e uma caixinha. Essa foi tirada de você.
tale-lost-property-return = Devolver alguma coisa
    .done = Na caixa está o seu nome. É bem simples. Você o experimenta, quando não há ninguém por perto.
tale-lost-property-snatch = Pegar a caixa
    .good = Caixa errada. Mas é bonita.
    .bad = Está vazia. “Só funciona se for dado”, diz ele, e chama o porteiro.

tale-twelfth-groom = O Décimo Segundo
    .text = Um noivo, em cima de uma árvore, vê a sua rosa negra. “Ela está muito chateada? Eu a amo, de verdade.”
tale-twelfth-groom-go = Mandá-lo de volta, de luvas
    .done = Das grossas. Estranho que nenhum dos onze tenha pensado nisso.
tale-twelfth-groom-stay = Contar dos canteiros
    .done = Ele joga a aliança para você e sobe mais alto.

tale-owed-hour = Uma Hora
    .text = Ela tem o recibo. O Rei levou uma hora dela, certa vez: aquela em que o pai morreu.
tale-owed-hour-give = Servir a ela uma das suas
    .done = Ela some por exatamente esse tempo. “Ele não disse nada”, conta. “Mas eu estava lá.”
tale-owed-hour-buy = Comprar o recibo
    .done = Ela aceita um vintém. É uma hora excelente, e você tenta não reparar no que há dentro.

tale-no-fare = Sem Passagem
    .text = Ninguém pôs moeda nos olhos dele. Tem sete anos, e vem deixando os outros passarem na frente.
tale-no-fare-pay = Emprestar o óbolo
    .done = À noite ele está de volta sob a sua língua, bem frio, com gosto de um lugar onde há maçãs.
tale-no-fare-stow = Ensinar a ir escondido
    .good = Ele atravessa debaixo de uma duquesa. Deixa as bolinhas de gude para você.
    .bad = Ele atravessa. Quem eles pegam é você.

tale-damp-dragon = O Dragão Úmido
    .text = Ele apagou. Sente em você o cheiro de fogo e se apruma. O vento sopra para uma aldeia de sapé.
tale-damp-dragon-light = Reacendê-lo
    .good = Ele ronrona e ensina um truque. Sai voando para o outro lado.
    .bad = Ele espirra.
tale-damp-dragon-hoard = Levar o tesouro
    .done = Oito colheres e uma coroa. Ele vê você partir, pingando.

tale-last-snowman = O Último Boneco de Neve
    .text = Ele aguentou primavera adentro, porque uma criança doente o vê da cama. Está muito cansado.
tale-last-snowman-chill = Dar a ele o seu gelo
    .done = Deve chegar ao verão. Lá em cima, alguém se senta na cama.
tale-last-snowman-coal = Deixá-lo ir
    .done = “Ah, obrigado”, diz ele, e vai. Você acena para a janela. Fica com o carvão.

tale-early-echo = O Eco Adiantado
    .text = “Olá?”, diz a caverna. Você ia dizer agora mesmo.
tale-early-echo-listen = Ouvir o que você dirá
    .good = “Opa, ouro!”, diz a caverna. Você entra e diz.
    .bad = A caverna grita. Você entra para ver por quê.
tale-early-echo-silent = Calar, só de birra
    .done = A caverna espera. Custa uma dor de cabeça, mas agora o futuro está um pouco mais frouxo.

tale-dead-letters = Última Coleta
    .text = Uma caixa de correio, cheia de cartas de andarilhos para casa. Ninguém nunca recolheu. Todas dizem: “Quase chegando.”
tale-dead-letters-post = Pagar um carroceiro
    .done = Vão bater em trezentas portas. Você põe uma carta sua. Diz a mesma coisa.
tale-dead-letters-burn = Queimar para se aquecer
    .done = Queimam bem. Algumas tinham dinheiro, para os pequenos.
