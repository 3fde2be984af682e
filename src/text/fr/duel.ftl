## Before the fight

duel-kicker = On te barre la route sous les traits de
    .reply = On te répond sous les traits de
duel-about = Chacun de ses coups a été choisi pour toi. Deux minutes, un pouce.
duel-mark = Sa marque à battre
duel-best = Ton meilleur combat
duel-bout =
    { $outcome ->
        [won] Victoire en { $rounds } { $rounds ->
            [one] tour
           *[other] tours
        }, avec { $left } % de PV
       *[lost] Chute au tour { $rounds }, le Gardien à { $left } %
    }
    .assisted = { $line } (avec aide)
duel-answer =
    .toReceiver =
        { $outcome ->
            [won] Ton Gardien, { $name }, est tombé en { $rounds } tours{ $tries ->
                [1] , du premier coup.
               *[other] , au meilleur de { $tries } essais.
            }
           *[lost] Ton Gardien, { $name }, a tenu bon{ $tries ->
                [1] {""}
               *[other] {" "}{ $tries } fois
            }, avec { $left } % de PV.
        }
    .bySender =
        { $outcome ->
            [won] J’ai abattu { $name } en { $rounds } tours{ $tries ->
                [1] , du premier coup.
               *[other] , au meilleur de { $tries } essais.
            }
           *[lost] { $name } a eu raison de moi{ $tries ->
                [1] {""}
               *[other] {" "}{ $tries } fois
            }, avec { $left } % de PV.
        }
duel-rivalry = { $you } pour toi, { $them } en face.
    .you = Toi
    .them = En face
duel-newer = Ce Gardien est en partie plus récent que ton jeu : voici sa doublure. Mets à jour pour voir le vrai.
duel-fight = Combattre
duel-to-title = Écran titre de Wardenroad
duel-missing = Pas de Gardien ici
    .text = Un duel commence par un lien reçu, et cette adresse n’en contient pas.

## After it

duel-won = Le Gardien tombe
duel-lost = Le Gardien tient bon
duel-verdict =
    .won = La route est à toi. Fais-le savoir.
    .beaten = Tu as battu sa marque.
    .matched = Tu as égalé sa marque, au point près.
    .stands = Une victoire, mais sa marque tient.
    .lost = Tu connais ses rythmes, maintenant.
    .nearer = En face, on n’avait pas fait aussi bien.
    .set = Voilà la marque à battre.
    .kept = Ta marque précédente tient.
duel-table =
    .you = Toi
    .best = Record
    .mark = Marque
    .rounds = Tours
    .hero = PV restants
    .warden = PV du Gardien
    .perfects = Parfaits
    .assisted = Avec aide
    .yes = Oui
    .no = Non
    .percent = { $value } %
duel-invitation = À toi de garder la route : tape trois attaques, et rends la politesse.
duel-reply = Renvoyer le tien
duel-to-maker = Revenir à ton Gardien
duel-again = Rejouer
duel-full-game = Jouer au jeu complet

## The message around a link

duel-message = Je suis { $name }, et je te barre la route. « { $greeting } »
    .reply = À toi d’affronter { $name }. « { $greeting } »
    .about = J’ai tapé ce combat de boss moi-même. Deux minutes, rien à installer :
    .rivalry = { $sender } pour moi, { $receiver } pour toi.
    .mark =
        { $outcome ->
            [won] La marque à battre : { $rounds } tours, { $left } % de PV.
           *[lost] Même moi, je n’en viens pas à bout.
        }

## Wardens received

wardens-heading = Gardiens reçus
wardens-count =
    { $count ->
        [0] Colle le lien d’un duel
       *[other] { $count } en réserve
    }
wardens-about = Les vingt derniers sont gardés. De temps en temps, l’un d’eux barre une voie de tes voyages.
wardens-none = Aucun pour l’instant. Envoie le tien : la réponse ne tardera pas.
wardens-unfought = T’attend toujours
wardens-remove = Retirer { $name }
    .text = Ce Gardien quittera ta liste et tes routes. Son lien peut le ramener.
    .yes = Retirer
