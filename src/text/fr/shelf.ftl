shelf-slot = Emplacement { $slot }
shelf-progress = Niveau { $level } · Étape { $leg } · { NUMBER($km, maximumFractionDigits: 1) } km
shelf-replaces = Cela remplace le voyage de l’emplacement { $slot } ({ $place }, niveau { $level }, joué le { $time }), qui reste dans Copies antérieures.
shelf-unsaved = Ta progression récente n’est pas sauvegardée. Exporte-la avant de fermer ou de recharger le jeu.
shelf-file = Sauvegardes de Wardenroad. Pour t’en servir, choisis Charger, puis Export et import.
shelf-copied = Copié.
shelf-selected = Le texte est sélectionné : copie-le.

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
copies-about = Une copie est gardée quand tu ouvres, remplaces ou supprimes un voyage, à chaque étape et toutes les dix minutes de jeu.
copies-none = Il n’y a pas encore de copie antérieure.
copies-to = Vers l’emplacement { $slot }
copies-ask = Restaurer cette copie ?
copies-into = Ce voyage ({ $place }, niveau { $level }) ira dans l’emplacement { $slot }.
copies-restore = Restaurer
copies-restored = La copie est restaurée.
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
transfer-holds = Voyages : { $journeys } · Hauts faits : { $achievements } · Apparences : { $skins }
transfer-merges = Ses annales rejoignent les tiennes et ses réglages s’appliquent. Tu pourras annuler.
transfer-imported = Import réussi.
transfer-last = Dernier import : { $time }
transfer-undo = Défaire l’import
transfer-undo-ask = Défaire l’import ?
transfer-undo-about = Ses annales sont retirées, et tes emplacements et réglages redeviennent comme avant. Ce que ces emplacements contiennent reste dans Copies antérieures.
transfer-undone = L’import est défait.

declined-blank = Il n’y a rien à lire. Colle un code, ou choisis un fichier exporté.
declined-foreign = Ce n’est pas une sauvegarde de Wardenroad. Un code commence par WARDENROAD.
declined-cut = Il manque une partie du code. Copie-le en entier, de WARDENROAD à ZEND, ou passe par un fichier.
declined-altered = Cette sauvegarde a été modifiée depuis son export. Exporte-la de nouveau.
declined-tooNew = Cette sauvegarde vient d’une version plus récente. Mets le jeu à jour, puis réessaie.
declined-tooBig = Plus de 1 Mo : c’est trop gros pour une sauvegarde de Wardenroad.
declined-storage = Le stockage est plein ou bloqué : rien n’a changé.

other-tab-heading = Ouvert dans un autre onglet
other-tab-about = Cette partie est en cours dans un autre onglet ou une autre fenêtre. Joue ici pour la reprendre où elle en est ; l’autre s’arrêtera.
other-tab-take = Jouer ici

crash-heading = Un problème est survenu
    .about = Le jeu a rencontré une erreur. Ce rapport aide à la corriger.
crash-missing = Il manque une partie du jeu
    .about = Tu es peut-être hors ligne, ou le jeu a été mis à jour. Vérifie ta connexion, puis recharge.
crash-report = Rapport d’erreur
crash-copy = Copier le rapport
crash-reload = Recharger
crash-no-export = L’export a échoué. Recharge, puis exporte depuis Charger.
