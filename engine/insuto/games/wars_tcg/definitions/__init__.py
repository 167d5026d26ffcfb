"""What each real card does, by title. A card with nothing but keywords has no entry."""

from insuto.games.wars_tcg.definitions import earther, gongen, independent, maverick, quay, shi

TEXT = earther.TEXT | gongen.TEXT | maverick.TEXT | shi.TEXT | quay.TEXT | independent.TEXT
