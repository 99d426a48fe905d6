"""Positions that strain the table's layout. Each is seen from seat 0."""

from tests.browser.component.harness import position

CROWDED = {
    "both sides full": lambda: position(
        hands=["AS 3S 4S 5S 6S 7S 9S TS TH TD KH KS", "5C 5D 5H 6C 6D 6H 7C 7D 7H 9C 9D 9H"],
        points=["AC AD 2C 2H 3C 4C/JC@0/JD@1/JH@0/JS@1", "AH 2D 2S 3D 3H 4D 4H"],
        permanents=["8C 8D 8S QC QD KC", "8H QH QS"],
    ),
    "thirty in hand": lambda: position(
        hands=["AC AD AH 2C 2D 2H 3C 3D 3H 4C 4D 4H 5C 5D 6C 6D 7C 7D 8C 8D 9C 9D TC TD JC JD QC QD KC KD", "AS 5H"],
        points=["6H 7H", "TH 9H"],
    ),
    "a hoard seen through glasses": lambda: position(
        hands=["AS 5H 9S TS 2H", "AC AD 2C 2D 3C 3D 4C 4D 5C 5D 6C 6D 7C 7D 8C 9C 9D TC TD JC JD QC KC KD"],
        points=["TH 9H", "3S 4S"],
        permanents=["8S", "QH"],
    ),
    "three seats": lambda: position(
        "cutthroat",
        hands=["5C 6C 7C 9C TC KS 5S 6S 7S", "5D 6D 7D 9D TD 9S TS", "5H 6H 7H 9H TH KH KD"],
        points=["AC AS 2C 3C/JC@1 4C", "AD 2D 2S 3D/JD@2/JH@0 4D", "AH 2H 3H/JS@0 3S 4H"],
        permanents=["8C QC QS", "8D QD", "8H 8S QH"],
    ),
    "four seats": lambda: position(
        "teams",
        hands=["5C 6C 7C 9C TC KS TH", "5D 6D 7D 9D TD", "5H 6H 7H 9H", "5S 6S 7S 9S TS"],
        points=["AC 2C 3C/JC@1 4C", "AD 2D 3D/JD@2/JH@3/JS@0 4D", "AH 2H 3H 4H", "AS 2S 3S 4S"],
        permanents=["8C QC KC", "8D QD KD", "8H QH KH", "8S QS"],
    ),
    "every Two in Limbo": lambda: position(
        hands=["6C 2D 2S 9S TH 5C", "2C 2H 7D 4S"],
        points=["7C 3H/JS@1", "9D 4D/JC@0"],
        permanents=["KH", "KS 8H"],
        moves=["oneoff 6C", "counter 2C", "counter 2D", "counter 2H", "counter 2S"],
    ),
}
