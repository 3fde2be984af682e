saves-slot = Emplacement { $slot }
saves-mode-daily = Route du jour
saves-progress = Niveau { $level } · Étape { $leg } · { NUMBER($km, maximumFractionDigits: 1) } km
saves-replaces = Cela remplace le voyage de l’emplacement { $slot } ({ $place }, niveau { $level }, joué le { $time }), qui reste dans Copies antérieures.
saves-replaces-run = Cela remplace ta propre partie ({ $place }, niveau { $level }, jouée le { $time }), qui reste dans Copies antérieures si elle est inachevée.
saves-unsaved = Ta progression récente n’est pas sauvegardée. Exporte-la avant de fermer ou de recharger le jeu.
saves-file = Sauvegardes de Wardenroad. Pour t’en servir, choisis Charger, puis Export et import.
saves-copied = Copié.
saves-selected = Le texte est sélectionné : copie-le.

slots-heading = Charger
slots-full = Tous les emplacements sont pris. Supprime un voyage pour en commencer un autre.
slots-delete = Supprimer
slots-delete-slot = Vider l’emplacement { $slot }
slots-delete-ask = Vider l’emplacement { $slot } ?
slots-delete-good = Ce voyage ({ $place }, niveau { $level }) restera quelque temps dans Copies antérieures.
slots-delete-bad = Son contenu sera mis de côté dans Copies antérieures.
slot-is-empty = Commencer un voyage
    .detail = Cet emplacement est libre.
slot-is-damaged = Abîmé
    .detail = Irréparable, il a été laissé tel quel. Essaie une copie antérieure.
slot-is-tooNew = Version plus récente
    .detail = Il ne risque rien. Mets le jeu à jour pour l’ouvrir.
slot-is-unreadable = Illisible
    .detail = Le navigateur n’y donne pas accès. Autorise les données du site, ou relance-le.

copies-heading = Copies antérieures
copies-branches = Mises à l’abri
    .about = Ces parties ont été remplacées, ou n’ont pas pu aller dans leur emplacement. Chacune reste jusqu’à ce que tu la supprimes.
copies-automatic = Copies automatiques
    .about = copies-about = Une copie est gardée quand tu ouvres, remplaces ou supprimes un voyage, à chaque étape et toutes les dix minutes de jeu.
copies-none = Il n’y a pas encore de copie antérieure.
copies-to = Vers l’emplacement { $slot }
copies-ask = Restaurer cette copie ?
copies-into = Ce voyage ({ $place }, niveau { $level }) ira dans l’emplacement { $slot }.
copies-into-run = C’est cette partie ({ $place }, niveau { $level }) que tu reprendras.
copies-restore = Restaurer
copies-restored = La copie est restaurée.
copies-delete = Supprimer cette copie : { $place }, niveau { $level }, jouée le { $time }
copies-delete-ask = Supprimer cette copie ?
copies-delete-about = Cette copie ({ $place }, niveau { $level }, jouée le { $time }) disparaîtra pour de bon.
copies-originals = Les sauvegardes qui ne s’ouvraient pas ont été mises de côté telles quelles.
copies-save-originals = Enregistrer les originaux

transfer-heading = Export et import
transfer-export = Exporter
transfer-export-about = Tes voyages, tes annales et tes réglages, à garder à l’abri ou à emporter sur un autre appareil.
transfer-left-out =
    { $count ->
        [one] Un voyage ne s’ouvre pas et n’est pas inclus.
       *[other] { $count } voyages ne s’ouvrent pas et ne sont pas inclus.
    }
transfer-code = Ton code de transfert
transfer-save = Créer un fichier
transfer-copy = Copier le code
transfer-import = Importer
transfer-paste = Colle un code ici
transfer-read = Lire le code
transfer-choose = Choisir un fichier
transfer-ask = Importer ceci ?
transfer-to = Vers l’emplacement { $slot }
transfer-no-room = Pas de place : ignoré
transfer-is-new = Rien de ce que tu as n’est remplacé.
transfer-is-further = La copie du code est plus avancée que la tienne ({ $mine }).
transfer-is-behind = La tienne est plus avancée ({ $mine }). Prendre celle-ci te ferait reculer.
transfer-is-level = La tienne est aussi avancée ({ $mine }), mais a tourné autrement.
transfer-is-same = Tu l’as déjà, à l’identique.
transfer-is-other = Elle prendrait la place d’une autre de tes parties.
transfer-is-noRoom = Rien ici ne peut lui céder la place.
transfer-records = Annales
transfer-gain-achievements = Hauts faits : +{ $count }
transfer-gain-skins = Apparences : +{ $count }
transfer-gain-days = Routes du jour : +{ $count }
transfer-gain-kills = Ennemis vaincus : +{ $count }
transfer-gain-gems = Gemmes en attente : +{ $count }
transfer-gain-supplies = Provisions en attente : +{ $count }
transfer-already-paid = Une partie de tes récompenses en attente a été versée sur l’autre appareil.
transfer-pays-journey = Ton voyage reçoit les récompenses versées à son autre copie.
transfer-skin = L’apparence que tu portes change.
transfer-records-about = Ses statistiques et ses autres annales rejoignent les tiennes. Rien ne compte deux fois.
transfer-settings = Réglages
transfer-settings-about = Ceux que tu as changés sur cet appareil restent tels quels.
transfer-nothing = Ce code ne contient rien que tu n’aies déjà.
transfer-keep-mine = Ne rien changer
transfer-can-undo = Choisis ce que tu prends. Un import peut se défaire.
transfer-imported = Import réussi.
transfer-last = Dernier import : { $time }
transfer-undo = Défaire l’import
transfer-undo-ask = Défaire l’import ?
transfer-undo-about = Ses annales et ses récompenses sont retirées, et ce qu’il a remplacé revient. Ce que tu as gagné depuis reste, et un voyage qu’il a apporté est gardé dans Copies antérieures.
transfer-undone = L’import est défait.

declined-blank = Il n’y a rien à lire. Colle un code, ou choisis un fichier exporté.
declined-foreign = Ce n’est pas une sauvegarde de Wardenroad. Un code commence par WARDENROAD.
declined-cut = Il manque une partie du code. Copie-le en entier, de WARDENROAD à ZEND, ou passe par un fichier.
declined-altered = Cette sauvegarde a été modifiée depuis son export. Exporte-la de nouveau.
declined-tooNew = Cette sauvegarde vient d’une version plus récente. Mets le jeu à jour, puis réessaie.
declined-tooBig = Plus de 1 Mo : c’est trop gros pour une sauvegarde de Wardenroad.
declined-pastLimits = Cette sauvegarde dépasse ce que le jeu permet : une liste est trop longue, ou un nombre trop grand.
declined-badRecords = Les annales de cette sauvegarde sont abîmées : rien n’a été importé. Exporte-la de nouveau.
declined-outdated = Tes annales viennent d’une version plus récente. Mets le jeu à jour, puis réessaie.
declined-changed = Une autre fenêtre vient de modifier tes sauvegardes : rien n’a été fait. Vérifie, puis choisis de nouveau.
declined-storage = Le stockage est plein ou bloqué : rien n’a changé.

other-tab-is-open = other-tab-heading = Ouvert dans un autre onglet
    .about = other-tab-about = Cette partie est en cours dans un autre onglet ou une autre fenêtre. Joue ici pour la reprendre où elle en est ; l’autre s’arrêtera.
other-tab-is-deleted = Supprimé
    .about = Ce voyage a été supprimé dans un autre onglet ou une autre fenêtre. Tu peux le restaurer depuis Copies antérieures.
other-tab-is-replaced = Remplacé
    .about = Un autre onglet ou une autre fenêtre a mis une autre partie à la place de celle-ci. Cherche-la dans Copies antérieures.
other-tab-take = Jouer ici

crash-heading = Un problème est survenu
    .about = Le jeu a rencontré une erreur. Ce rapport aide à la corriger.
crash-missing = Il manque une partie du jeu
    .about = Tu es peut-être hors ligne, ou le jeu a été mis à jour. Vérifie ta connexion, puis recharge.
crash-report = Rapport d’erreur
crash-copy = Copier le rapport
crash-reload = Recharger
crash-no-export = L’export a échoué. Recharge, puis exporte depuis Charger.
