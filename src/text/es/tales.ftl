tale-old-well = El viejo pozo
    .text = La cuerda es nueva. Nadie vive a menos de un día de camino.
tale-old-well-drink = Beber
    .good = Fría y dulce. Habías olvidado que el agua puede ser amable.
    .bad = El balde sube pesado, y sale por su propio pie.
tale-old-well-wish = Echar unas monedas
    .done = No se oye el agua. Muy abajo, alguien da las gracias.

tale-dark-lantern = Otro farol
    .text = Está en la cuneta, gemelo del tuyo. Una mano lo sujeta todavía.
tale-dark-lantern-light = Encenderlo con el tuyo
    .done = Los dedos se aflojan. Algo camina un rato a tu lado.
tale-dark-lantern-oil = Llevarte el aceite
    .done = Habría hecho lo mismo contigo. Te lo dices dos veces.
tale-dark-lantern-mend = Arreglarlo como es debido
    .done = Mecha nueva, vidrio limpio. Se levanta y sigue solo, más o menos a la altura de una mano.

tale-dice-game = Las tabas
    .text = Tres esqueletos juegan a los dados. A uno le faltan dedos, y va perdiendo.
tale-dice-game-gold = Apostar oro
    .good = Pagan sonriendo. No pueden evitarlo.
    .bad = Los dados vuelven rodando con su dueño.
tale-dice-game-blood = Apostar sangre
    .good = Te dan aquello con lo que los enterraron.
    .bad = Se pasan la copa, recordando.
tale-dice-game-watch = Solo mirar
    .done = Los tres hacen trampa. Aprendes mucho.

tale-sword-in-tree = El arma del roble
    .text = Alguien apoyó aquí un arma y pensaba volver. El árbol creció a su alrededor.
tale-sword-in-tree-pull = Arrancarla
    .good = El roble la suelta con un gemido, y se queda con algo de tu piel.
    .bad = Ahora posees una empuñadura.
tale-sword-in-tree-shade = Descansar a la sombra
    .done = No sueltas tu arma en todo el rato.
tale-sword-in-tree-salute = Retar a su dueño
    .done = Ningún caminante, vivo o no, lo dejaría pasar. El roble se abre como una puerta.

tale-toll-bridge = El peaje
    .text = Un cuenco, un puente y, bajo el puente, una respiración.
tale-toll-bridge-pay = Pagar
    .done = Una mano enorme te rellena el farol y te ofrece sopa.
tale-toll-bridge-refuse = Patear el cuenco
    .done = La respiración se detiene.
tale-toll-bridge-ford = Vadear el río
    .good = El lecho está empedrado de peajes con mala puntería.
    .bad = El río cobra su propio peaje.

tale-wild-hive = Miel en el yelmo
    .text = Las abejas se han mudado a un caballero muerto. Nunca fue tan útil.
tale-wild-hive-reach = Meter la mano
    .good = Tomillo, trébol y un poco de óxido.
    .bad = Sigue bien defendido.
tale-wild-hive-smoke = Ahumarlas
    .done = Comes hasta hartarte, y embotellas el resto.

tale-open-grave = La tumba abierta
    .text = El sepulturero la dejó a medias. Algo brilla junto al durmiente.
tale-open-grave-rob = Bajar
    .good = El durmiente no pone objeciones.
    .bad = Ya sabes por qué se fue el sepulturero.
tale-open-grave-fill = Terminar el trabajo
    .done = Dices las palabras que sabes. Parecen bastar.

tale-mushroom-ring = El corro
    .text = De un círculo de hongos sale música. Cabe alguien más.
tale-mushroom-ring-dance = Bailar
    .good = Llevas el compás, y les encanta.
    .bad = Una sola pieza. Sales con las botas gastadas y el farol bajo.
tale-mushroom-ring-pick = Escarbar en el borde
    .done = La música calla, ofendida. Sacas una raíz.

tale-old-walker = El que se detuvo
    .text = Un anciano cultiva habas junto al camino. Su farol es ahora una maceta.
    .again = Las habas han crecido. «¿Todavía en eso?», dice. Te guardó el cuenco.
tale-old-walker-spar = Pedirle una lección
    .done = Te da con una vara hasta que aprendes a verla venir.
tale-old-walker-listen = Quedarte a cenar
    .done = Te da su último aceite, y no pregunta hasta dónde piensas llegar.

tale-black-mirror = El espejo
    .text = Está en medio del camino. Tu reflejo va mejor armado, y parece cansado.
tale-black-mirror-reach = Meter el brazo
    .done = Un trato justo. Tu reflejo ya tiene mejor cara.
tale-black-mirror-break = Romperlo
    .good = Algunos pedazos no son de vidrio.
    .bad = En alguna parte, alguien empieza a contar hasta siete.
tale-black-mirror-cover = Compartir tu luz
    .done = Dos llamas, por un momento. Te quedas con las dos.

tale-laid-table = Mesa para uno
    .text = Mantel blanco, pan caliente, buena plata. Ninguna casa.
tale-laid-table-eat = Sentarte a comer
    .good = Sabe justo como en casa.
    .bad = Sabe justo como en casa. Apenas soportas seguir.
tale-laid-table-silver = Guardarte la plata
    .good = A tu espalda, la mesa vuelve a ponerse sin ruido.
    .bad = Llega el invitado.

tale-crow-court = El tribunal de los cuervos
    .text = Cuarenta cuervos callan sobre una horca. Al parecer, te juzgan a ti.
    .boots = Cuarenta cuervos callan sobre una horca. Se lee el cargo: «Robó unas botas».
tale-crow-court-bribe = Sobornar al juez
    .done = Inocente. En adelante, el jurado te señalará las cosas que brillan.
tale-crow-court-plead = Defender tu causa
    .good = Te conceden una indemnización.
    .bad = La sentencia se ejecuta en el acto, entre todos.

tale-cold-forge = La fragua fría
    .text = La pieza está en el yunque. Le falta una pasada por el fuego.
tale-cold-forge-kindle = Encender el carbón
    .done = El martillo se alza solo. Después se echa como un perro.
tale-cold-forge-whet = Usar la piedra de afilar
    .done = El filo durará un buen combate.

tale-hanged-boots = Buenas botas
    .text = Cuelgan de una rama alta, aún ocupadas. Hay un cartel.
tale-hanged-boots-climb = Trepar
    .good = Tu talla. Sin ellas, él parece más ligero.
    .bad = La rama era para una sola persona.
tale-hanged-boots-read = Leer el cartel
    .done = «Robó unas botas».

tale-your-cairn = El túmulo
    .text = Un montón de piedras con una bufanda roja atada encima. El nudo es el que haces tú.
tale-your-cairn-stone = Añadir una piedra
    .done = Alguien tenía que hacerlo. Sientes un extraño descanso.
tale-your-cairn-dig = Cavar
    .good = No hay huesos. Solo cosas que aún no has perdido.
    .bad = Encuentras al culpable.

tale-short-funeral = La cuarta esquina
    .text = Tres portadores, un ataúd. El cuarto va dentro, y dice que se siente mucho mejor.
tale-short-funeral-carry = Cargar con la esquina
    .done = La viuda ya pagó el jamón, y no hay más que hablar. Te dan la parte de él.
tale-short-funeral-open = Abrir la tapa
    .good = Tenía razón. Vuelve a su esquina, y se van a buscar a otro.
    .bad = No tenía razón.

tale-lit-window = La ventana encendida
    .text = «¿Eres tú, Juanito?». Está casi ciega. Lleva treinta años sirviéndole la cena cada noche.
    .again = «¿Eres tú, Juanito?». La misma casita. Ha tejido algo de tu talla.
tale-lit-window-yes = Decir que sí
    .done = Te lo comes todo. En la puerta te dice: «Gracias, seas quien seas. A él nunca le gustó el puerro».
tale-lit-window-no = Decir que no
    .done = «No», admite. Quita la lámpara de la ventana, y te da el aceite.

tale-lone-gate = La puerta
    .text = Ya no hay muralla, ni ciudad, ni país. El centinela querría la contraseña.
tale-lone-gate-guess = Adivinar
    .good = «Esa sirve», dice. La olvidó hace años. Te hace entrega de un casco.
    .bad = Está encantado. Nunca había tenido un enemigo.
tale-lone-gate-relieve = Relevarlo una noche
    .done = Llueve. Duerme como un niño, y por la mañana solo queda la armadura.
tale-lone-gate-round = Dar un rodeo
    .done = «Todos hacen lo mismo», dice, y no a ti.

tale-ghost-wedding = El testigo
    .text = Murieron camino de la iglesia. Solo les falta un testigo vivo, y algo prestado.
tale-ghost-wedding-lend = Prestarles tu pulso
    .done = Lo comparten durante un baile. Vuelve un poco acelerado.
tale-ghost-wedding-object = Oponerte
    .good = «Ay, menos mal», dicen los dos. Puedes quedarte con los regalos.
    .bad = La familia de la novia se levanta.

tale-washerwoman = En el vado
    .text = Lava la sangre de una bufanda. Es tu bufanda. «No es hasta el jueves», dice.
tale-washerwoman-ask = Preguntar cómo será
    .done = Te lo muestra con un calcetín. Lo reconocerás cuando lo veas, y eso a ti también.
tale-washerwoman-help = Ayudarla a frotar
    .good = La mancha sale. «Habrase visto», dice, y tacha algo.
    .bad = La mancha crece. «El miércoles», dice.

tale-snail-pilgrim = Otro caminante
    .text = Un caracol de caparazón remendado, con un farol muy pequeño. Lleva tu rumbo. Se le apagó la luz.
    .again = Otra vez el caracol, un paso más allá. Te saluda, de profesional a profesional. Se le apagó la luz.
tale-snail-pilgrim-light = Darle lumbre
    .done = Gasta tanto como una hoguera. Parte de inmediato, hasta donde puedes apreciar.
tale-snail-pilgrim-carry = Llevarlo un trecho
    .good = Dos años ahorrados. Te cuenta lo que sabe de la paciencia.
    .bad = Da la vuelta, y regresa hacia donde lo recogiste. Quiere hacer esto bien.

tale-shadow-buyer = El mercader de sombras
    .text = «Nunca la usas», dice, abriendo las tijeras. Detrás de ti, tu sombra se te agarra al talón.
tale-shadow-buyer-sell = Vender
    .done = No se resiste. Te crece otra, pero guarda las distancias.
tale-shadow-buyer-buy = Comprar una del tendedero
    .done = Era de una bailarina. Los golpes van siempre adonde está ella.

tale-death-asleep = Mediodía
    .text = La Muerte duerme contra un pajar, sin las botas. Tiene la lista bajo el sombrero.
tale-death-asleep-list = Mirar la lista
    .good = Figuras catorce veces, todas tachadas. Junto a la última ha escrito: «Ya está bien».
    .bad = Se abre una cuenca. Subraya algo.
tale-death-asleep-shade = Darle sombra
    .done = Durante una hora, nadie muere en ninguna parte. Tú también lo notas.

tale-small-god = Un dios pequeño
    .text = Es el dios de este trozo de cuneta. Su última creyente fue una rana.
    .again = Ahora tiene un segundo guijarro, y lo llama la catedral. Le ha hablado de ti a todo el mundo.
tale-small-god-pray = Creer en él
    .good = Crece dos dedos enteros, y obra el único milagro que tiene.
    .bad = Se esfuerza. Tu calcetín izquierdo está seco. Se lo ve tan orgulloso que no dices nada.
tale-small-god-plate = Llevarte la colecta
    .done = Te fulmina. Es como si te tiraran una lenteja, pero ofende.

tale-homeward-walker = En sentido contrario
    .text = Una caminante, de regreso. Su farol está frío. «Llegué bastante lejos», dice. «¿Está bien así?».
tale-homeward-walker-yes = Decir que sí, y darle lumbre
    .done = Te da sus botas. Dice que quiere sentir el sendero de su casa.
tale-homeward-walker-no = Convencerla de seguir
    .good = Da la vuelta. Durante una legua tienes compañía, y te enseña lo que sabe.
    .bad = Da la vuelta. Dos días después encuentras su farol, y te llevas el aceite.

tale-first-robbery = La bolsa o la vida
    .text = Tendrá doce años, y le tiembla la ballesta. Tras un arbusto, su madre le sopla las palabras.
    .again = El mismo chico, con un bigote pintado. «Es mi primera víctima», le dice al arbusto.
tale-first-robbery-pay = Aterrarte y pagar
    .done = Se va que no cabe en sí. Su madre te pasa algo por las molestias.
tale-first-robbery-grip = Corregirle el agarre
    .good = Se va a casa a pensar en estudiar leyes. Te quedas con la ballesta.
    .bad = «¿Así?», dice.
tale-first-robbery-rob = Enseñarle cómo se hace
    .done = Él aún no se ha dado cuenta. Su madre sí, y pregunta si aceptas alumnos.

tale-old-mimic = El viejo mímico
    .text = No le quedan dientes, y se le ven las bisagras. Está muy quieto, con ilusión.
tale-old-mimic-fall = Caer en la trampa
    .done = Gritas. Te chupetea hasta el codo, feliz, y escupe lo mejor que tiene.
tale-old-mimic-prise = Forzarlo
    .good = Los ahorros de su vida. Finge ser una caja hasta que te vas.
    .bad = Tiene nietos.

tale-long-game = La partida larga
    .text = Cada caminante que pasa hace una jugada. Las blancas podrían ganar ahora, y acabar con cuatrocientos años de juego.
tale-long-game-win = Dar mate
    .done = Se abre un cajón con lo apostado. Hay mucho silencio. Alguien, detrás de ti, tenía lista su jugada.
tale-long-game-play = Mover un peón
    .done = Debajo hay una nota: «Yo también lo vi». Hay notas bajo todos los peones.

tale-parcel-from-home = El paquete
    .text = Los nudos son de tu madre. Va dirigido a un lugar mucho más lejano. Cuánta fe te tiene.
tale-parcel-from-home-open = Abrirlo
    .done = Pastel, ya duro. Calcetines. «No hace falta que escribas». Te quedas ahí un buen rato.
tale-parcel-from-home-send = Mandarlo por delante
    .done = Ahora tendrás que llegar.

tale-old-second = El padrino
    .text = Tu padrino sostiene las espadas desde el duelo del que huiste. «Él sigue esperando, señora. Algo muerto».
tale-old-second-fight = Acudir a la cita
    .done = «Muy bien, señora. Dije que la habían entretenido».
tale-old-second-sorry = Disculparte
    .done = Es la peor herida que has recibido. Te ayuda a ponerte el abrigo. También lo guardó.

tale-prentice-lamp = Obra de aprendiz
    .text = La primera farola que hiciste. Está torcida, y humea. Dos personas grabaron debajo sus iniciales.
tale-prentice-lamp-fill = Llenarla, sin tocar nada
    .done = Te cuesta un mundo no enderezarla. Al anochecer, dos personas muy ancianas vienen a sentarse.
tale-prentice-lamp-strip = Desarmarla por las piezas
    .done = Nadie sabrá nunca que la hiciste tú. Está muy oscuro, justo ahí.

tale-empty-belfry = El campanario vacío
    .text = Tiene el tamaño exacto. Los aldeanos han salido, y se cuidan mucho de no pedir nada.
tale-empty-belfry-hang = Colgarla por una tarde
    .done = Les alcanza para dos bodas y un aviso de crecida. Por una vez, duermes boca arriba.
tale-empty-belfry-pass = Seguir caminando
    .done = Es una buena torre. Aún no puedes ser alguien que antes llevaba una campana.

tale-known-gate = Una verja conocida
    .text = El perro se detiene. Hay un cuenco con otro nombre, y también responde a ese.
tale-known-gate-wait = Dejar que elija
    .good = Entra una hora. Sale con un jamón, y no mira atrás más de dos veces.
    .bad = Casi amanece cuando viene. No sabías que podías pasar tanto tiempo sin moverte.
tale-known-gate-whistle = Silbar
    .done = Viene enseguida. Siempre vendría. Por eso no debiste hacerlo.

tale-lost-property = Objetos perdidos
    .text = El empleado tiene una lista de todo lo que te has llevado, y una cajita. Eso te lo quitaron a ti.
tale-lost-property-return = Devolver algo
    .done = En la caja está tu nombre. Es bastante sencillo. Te lo pruebas cuando no hay nadie.
tale-lost-property-snatch = Llevarte la caja
    .good = No era esa caja. Pero es bonita.
    .bad = Está vacía. «Solo sirve si te la dan», dice, y llama al portero.

tale-twelfth-groom = El duodécimo
    .text = Un novio, subido a un árbol, ve tu rosa negra. «¿Está muy disgustada? Yo la quiero».
tale-twelfth-groom-go = Mandarlo de vuelta, con guantes
    .done = De los gruesos. Es raro que no se le ocurriera a ninguno de los once.
tale-twelfth-groom-stay = Contarle lo de los rosales
    .done = Te deja caer el anillo, y trepa más alto.

tale-owed-hour = Una hora
    .text = Tiene un recibo. El Rey le quitó una hora, una vez: la hora en que murió su padre.
tale-owed-hour-give = Servirle una de las tuyas
    .done = Desaparece justo ese tiempo. «No dijo nada», cuenta. «Pero yo estaba ahí».
tale-owed-hour-buy = Comprarle el recibo
    .done = Lo da por una moneda. Es una hora excelente, y procuras no fijarte en lo que lleva dentro.

tale-no-fare = Sin pasaje
    .text = Nadie le puso una moneda en los ojos. Tiene siete años, y ha ido cediendo el turno.
tale-no-fare-pay = Prestarle el óbolo
    .done = Al anochecer vuelve a estar bajo tu lengua, muy frío, con sabor a un lugar con manzanas.
tale-no-fare-stow = Enseñarle a colarse
    .good = Cruza debajo de una duquesa. Te deja sus canicas.
    .bad = Él logra cruzar. A quien atrapan es a ti.

tale-damp-dragon = El dragón mojado
    .text = Se ha apagado. Te huele el fuego, y se incorpora. El viento sopla hacia una aldea de techos de paja.
tale-damp-dragon-light = Volver a encenderlo
    .good = Ronronea, y te enseña un truco. Se va volando hacia el otro lado.
    .bad = Estornuda.
tale-damp-dragon-hoard = Llevarte su tesoro
    .done = Ocho cucharas y una corona. Te mira marchar, goteando.

tale-last-snowman = El último muñeco de nieve
    .text = Ha aguantado hasta mayo, porque un niño enfermo lo ve desde la cama. Está muy cansado.
tale-last-snowman-chill = Darle tu escarcha
    .done = Llegará a junio. Arriba, alguien se incorpora.
tale-last-snowman-coal = Dejarlo ir
    .done = «Ay, gracias», dice, y se va. Saludas a la ventana. Te quedas con el carbón.

tale-early-echo = El eco adelantado
    .text = «¿Hola?», dice la cueva. Estabas a punto de decirlo.
tale-early-echo-listen = Oír qué dirás después
    .good = «¡Oh, oro!», dice la cueva. Entras, y lo dices.
    .bad = La cueva grita. Entras a ver por qué.
tale-early-echo-silent = Callar, por fastidiar
    .done = La cueva espera. Te cuesta un dolor de cabeza, pero el futuro queda algo más suelto.

tale-dead-letters = El último correo
    .text = Un buzón lleno de cartas de caminantes a sus casas. Nadie las recogió nunca. Todas dicen: «Ya casi llego».
tale-dead-letters-post = Pagar a un carretero
    .done = Llamarán a trescientas puertas. Añades una tuya. Dice lo mismo.
tale-dead-letters-burn = Quemarlas para calentarte
    .done = Arden bien. Algunas llevaban dinero, para los pequeños.
