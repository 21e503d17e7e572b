import random
import re

import pytest

from fuzzydesk.tables.column import text_key
from fuzzydesk.tables.worded_scales import is_non_answer, scale_of

IN_ORDER = """
No < Yes
FALSE < TRUE
Нет < Да
- < +
No < Maybe < Yes
No < Somewhat < Very
No < Somewhat < Yes
No, not at all rude < Yes, somewhat rude < Yes, very rude
Strongly disagree < Disagree < Neither agree nor disagree < Agree < Strongly agree
Disagree strongly < Disagree a little < Neutral < Agree a little < Agree strongly
I completely disagree < I tend to disagree < I tend to agree < I completely agree
Not at all crunchy < Slightly crunchy < Moderately crunchy < Very crunchy < Extremely crunchy
Not useful at all < Not so useful < Somewhat useful < Very useful
Not at all < A little < Moderately < Quite a bit < Extremely
Not at all < Slightly < Somewhat < Very < Extremely
Very uncomfortable < Uncomfortable < Comfortable < Very comfortable
Very unlikely < Unlikely < Neither likely nor unlikely < Likely < Very likely
Very dissatisfied < Somewhat dissatisfied < Neutral < Somewhat satisfied < Very satisfied
Strongly oppose < Somewhat oppose < Somewhat favor < Strongly favor
Very difficult < Difficult < Easy < Very easy
Much worse < Somewhat worse < About the same < Somewhat better < Much better
Very conservative < Conservative < Moderate < Liberal < Very liberal
Never < Once in a while < About half the time < Usually < Always
Never < Rarely < Sometimes < Often < Very often
Terrible < Poor < Average < Good < Excellent
very_poor < poor < fair < good < very_good
None < Few < Many
None < A little < Some < A lot
None < Mild < Moderate < Severe
Low < Medium < High
Too little < About right < Too much
Definitely not < Probably not < Might or might not < Probably yes < Definitely yes
Totalmente en desacuerdo < En desacuerdo < Ni de acuerdo ni en desacuerdo < De acuerdo
Nada importante < Poco importante < Algo importante < Bastante importante < Muy importante
Muy insatisfecho/a < Insatisfecho/a < Satisfecho/a < Muy satisfecho/a
Nada < Poco < Algo < Bastante < Mucho
Nunca < Casi nunca < A veces < Casi siempre < Siempre
Muy mala < Mala < Regular < Buena < Muy buena
Muy mala < Mala < Ni buena ni mala < Buena < Muy buena
Muy bajo < Bajo < Ni alto ni bajo < Alto < Muy alto
Очень плохо < Плохо < Ни хорошо, ни плохо < Хорошо < Очень хорошо
Не согласен < Отчасти согласен, отчасти нет < Согласен
Sin importancia < De poca importancia < Moderadamente importante < Importante < Muy importante
Not important < Of little importance < Very important < Absolutely essential
Полностью не согласен < Скорее не согласен < Скорее согласен < Полностью согласен
Совершенно не согласен(на) < Не согласен(на) < Нейтрально < Согласен(на)
Совсем не важно < Не очень важно < Важно < Очень важно
Неважно < Скорее неважно < Скорее важно < Очень важно
Никогда < Редко < Иногда < Часто < Всегда
Нет < Скорее нет < Скорее да < Да
Очень плохо < Плохо < Удовлетворительно < Хорошо < Отлично
Unwichtig < Kaum wichtig < Wichtig < Sehr wichtig
Stimme überhaupt nicht zu < Stimme eher nicht zu < Stimme eher zu < Stimme voll und ganz zu
Pas du tout d'accord < Plutôt pas d'accord < Plutôt d'accord < Tout à fait d'accord
Discordo totalmente < Discordo < Concordo < Concordo totalmente
1 - Poor < 2 - So so < 3 - Good < 10 - Wow
1 = Cold < 2 < 3 < 4 = Boiling
Never (0) < Sometimes (1) < Always (2)
Under 18 < 18-29 < 30 to 44 < 45–60 < > 60
Less than $25,000 < $25,000 - $49,999 < $50,000 - $99,999 < $100,000 or more
<10k < 10-50k < 50k-1 million
Less than 6 months < 6-11 months < 1-2 years < More than 2 years
до 18 лет < 18-24 года < от 25 до 34 лет < 35 лет и старше
Menos de 1.000 € < De 1.000 a 2.000 € < Más de 2.000 €
(-10,-5] < (-5,0] < (0,5] < (5,10]
None < One < Two < Three or more
0 < 1 < 2 < 3+
Never < Once a year or less < Once a month < A few times per month < 2-3 times a week < Every day
Never < Less than monthly < Monthly < Weekly < Several times a day
Никогда < Раз в месяц < Несколько раз в неделю < Каждый день
Nunca < Una vez al mes < Varias veces a la semana < Todos los días
"""
UNORDERED = """
Red < Green < Blue
Left < Neither < Right
Married < Unmarried
No < Not married < Yes
Agree < Disagree < Banana
Never < Heavy < Occas
1 - North < 2 - South < 3 - East
1 - None < 2 - Car < 3 - Bus
Site 1 < Site 2 < Site 3
080/100 < 100/100
2019-20 < 2020-21
1-5 < 3-8
1-2 kg < 3-4 miles
Very tall < Rich < Blue
North < Far East < South
A < B < C
Some < Freq
"""


def keys_of(line):
    return [text_key(answer) for answer in re.split(" < ", line)]


@pytest.mark.parametrize("line", IN_ORDER.strip().splitlines())
def test_answers_are_put_in_order(line):
    answers = keys_of(line)
    scale = scale_of(random.Random(0).sample(answers, len(answers)))
    numbers = [scale.numbers[answer] for answer in answers]
    assert numbers == sorted(set(numbers))


@pytest.mark.parametrize("line", UNORDERED.strip().splitlines())
def test_other_words_have_no_order(line):
    assert scale_of(keys_of(line)) is None


@pytest.mark.parametrize(
    ("line", "numbers"),
    [
        ("Disagree < Agree < Strongly agree", [2, 4, 5]),
        ("Strongly disagree < Disagree < Somewhat agree", [1, 2, 5]),
        ("Never < Often", [1, 4]),
        ("1 - Poor < 5 - Excellent", [1, 5]),
        ("Two < Four < More than four", [2, 4, 5]),
    ],
)
def test_a_step_that_nobody_chose_keeps_its_place(line, numbers):
    scale = scale_of(keys_of(line))
    assert [scale.numbers[answer] for answer in keys_of(line)] == numbers


def test_what_is_said_in_place_of_an_answer():
    said = ["Don’t know", "9 - Refused", "Not sure / No opinion", "NS/NC", "Затрудняюсь ответить"]
    assert all(map(is_non_answer, said))
    assert not any(map(is_non_answer, ["None", "No", "Other", "Neutral"]))


@pytest.mark.parametrize("turn", range(4))
def test_names_that_share_their_numbers_are_no_scale_in_any_order(turn):
    voices = [f"{voice} {part}" for voice in ("alto", "bass", "tenor", "solo") for part in (1, 2)]
    assert scale_of(voices[2 * turn :] + voices[: 2 * turn]) is None
