"""A seeded pool of fictional candidates, laid out like a recruiter's spreadsheet.

The labelled talent conversations were written against `rows(500)`. Any change to the tables
below or to the order of the draws changes that pool, and the labels must then be checked again.
"""

import csv
import io
from collections.abc import Iterator
from itertools import accumulate
from random import Random
from typing import NamedTuple

TRAITS = ("Communication", "Leadership", "Creativity", "Extraversion", "Teamwork", "Resilience")
COLUMNS = (
    "ID",
    "Name",
    "Email",
    "Title",
    "City",
    "Country",
    "Skills",
    "Years of Experience",
    "Education",
    "Expected Salary",
    "Languages",
    *TRAITS,
    "Summary",
    "Work Mode",
    "Notice Period (days)",
    "Industry",
    "Open to Relocation",
    "Gender",
    "Age",
)
ALWAYS_FILLED = ("ID", "Name")
EMPTY_SHARE = 0.044  # Of the other cells, which makes 4% of all.


class Names(NamedTuple):
    first: str
    second: str
    separator: str

    def draw(self, random: Random) -> str:
        parts = (random.choice(part.split()) for part in (self.first, self.second))
        return self.separator.join(parts)


class Country(NamedTuple):
    name: str
    weight: int
    cities: tuple[str, ...]
    language: str
    names: Names


class Job(NamedTuple):
    title: str
    weight: int
    starting_salary: int
    skills: str


WESTERN = Names(
    "Alice Amara Anton Bianca Caleb Chloé Clara Daniel Diego Elena Emil Farah Felix Grace Hannah "
    "Hugo Ingrid Isaac Jonas Julia Karim Laura Leo Lucas Maya Nadia Noah Olivia Oscar Priya Rafael "
    "Rosa Samuel Sofia Theo Uma Victor Wendy Yusuf Zoe",
    "Abbott Alvarez Becker Bennett Brandt Carter Costa Dalton Dubois Ellis Fischer Fontaine Garner "
    "Hartley Hoffmann Iverson Jensen Keller Kowalski Lambert Lindqvist Mercer Moreau Müller Novak "
    "O'Brien Okafor Patel Quinn Reyes Rossi Schneider Sullivan Thornton Vogel Walsh Weber Yates",
    " ",
)
TRADITIONAL = Names(
    "陳 林 黃 張 李 王 吳 劉 蔡 楊 許 鄭 謝 郭 洪 曾 邱 廖 賴 歐陽",
    "怡君 雅婷 志豪 家瑋 冠宇 淑芬 俊傑 佩珊 宗翰 詩涵 承恩 欣儀 柏翰 郁雯 彥廷 美玲 建宏 筱萱",
    "",
)
SIMPLIFIED = Names(
    "王 李 张 刘 陈 杨 赵 黄 周 吴 徐 孙 胡 朱 何 罗 郑 梁 宋 司马",
    "伟 芳 静 磊 婷 浩然 子轩 雨桐 梓涵 思远 晓东 丽娟 建华 海燕 俊峰 梦琪 鹏飞 若曦",
    "",
)
COUNTRIES = (
    Country("Taiwan", 20, ("Taipei", "Hsinchu", "Taichung", "Kaohsiung"), "Mandarin", TRADITIONAL),
    Country("China", 20, ("Shanghai", "Beijing", "Shenzhen", "Hangzhou"), "Mandarin", SIMPLIFIED),
    Country("United States", 18, ("New York", "San Francisco", "Seattle"), "English", WESTERN),
    Country("Germany", 12, ("Berlin", "Munich", "Hamburg"), "German", WESTERN),
    Country("United Kingdom", 9, ("London", "Manchester"), "English", WESTERN),
    Country("Canada", 6, ("Toronto", "Vancouver"), "English", WESTERN),
    Country("Singapore", 5, ("Singapore",), "English", SIMPLIFIED),
    Country("France", 5, ("Paris", "Lyon"), "French", WESTERN),
    Country("Australia", 5, ("Sydney", "Melbourne"), "English", WESTERN),
)
JOBS = (
    Job("Backend Engineer", 14, 70_000, "Java;Go;Python;C#;.NET;PostgreSQL;Redis;Kubernetes;AWS"),
    Job("Frontend Engineer", 9, 62_000, "JavaScript;TypeScript;React;Vue;CSS;Node.js;Figma"),
    Job("Software Engineer", 10, 66_000, "Java;JavaScript;C#;.NET;C++;Python;PostgreSQL;Docker"),
    Job("Embedded Engineer", 6, 64_000, "C;C++;Rust;Linux;Python;MATLAB"),
    Job("DevOps Engineer", 7, 72_000, "Kubernetes;Docker;Terraform;AWS;Linux;Go;Python"),
    Job("Data Scientist", 7, 74_000, "Python;R;SQL;Machine Learning;PyTorch;Statistics"),
    Job("Data Analyst", 6, 48_000, "SQL;Excel;Tableau;R;Python;PostgreSQL;Statistics"),
    Job("Financial Analyst", 4, 52_000, "Excel;Budgeting;Forecasting;SQL;Tableau;SAP"),
    Job("Product Manager", 7, 70_000, "Roadmapping;Scrum;Jira;SQL;User Research;Figma"),
    Job("Project Manager", 4, 56_000, "Scrum;Jira;Budgeting;Negotiation;Excel;Risk Management"),
    Job("Marketing Manager", 4, 50_000, "SEO;Copywriting;Branding;Salesforce;Budgeting;Excel"),
    Job("Sales Representative", 5, 38_000, "Negotiation;Salesforce;Cold Calling;Forecasting;Excel"),
    Job("UX Designer", 7, 52_000, "Figma;User Research;Prototyping;Sketch;CSS;Photoshop"),
    Job("Graphic Designer", 5, 38_000, "Photoshop;Illustrator;Branding;Figma;Typography;Sketch"),
    Job("Accountant", 5, 42_000, "Excel;Auditing;SAP;Payroll;Budgeting;Bookkeeping"),
)
# The chance of speaking each language besides the country's own.
SECOND_LANGUAGES = {
    "English": 0.7,
    "Japanese": 0.16,
    "Spanish": 0.14,
    "French": 0.12,
    "German": 0.1,
    "Mandarin": 0.1,
    "Korean": 0.07,
}
EDUCATION = {"High School": 6, "Associate": 8, "Bachelor": 44, "Master": 32, "PhD": 10}
# Each theme has words that occur in all its sentences and in no others, so SQL can find it.
THEMES = (
    ("Mentors junior colleagues.", "Has mentored several new hires."),
    ("Contributes to open source.", "Maintains an open source project."),
    ("Founded a startup.", "Co-founded a small startup and later sold it."),
    ("Speaks at conferences.", "Gave a keynote at an international conference."),
    ("Holds two patents.", "Is named as the inventor on a patent."),
    ("Volunteers at a food bank.", "Spends weekends volunteering for a charity."),
    ("Won a national hackathon.", "Has taken prizes at several hackathons."),
    ("Writes a popular blog.", "Has kept a professional blog for years."),
)
WORK_MODES = ("Remote", "Hybrid", "On-site")
NOTICE_DAYS = (0, 7, 14, 30, 30, 45, 60, 90)
INDUSTRIES = ("Fintech", "Healthcare", "E-commerce", "Gaming", "Semiconductors", "Logistics")
GENDERS = {"Female": 48, "Male": 48, "Non-binary": 4}

_COUNTRY_WEIGHTS = list(accumulate(country.weight for country in COUNTRIES))
_JOB_WEIGHTS = list(accumulate(job.weight for job in JOBS))


def rows(count: int, seed: int = 0) -> Iterator[dict[str, str]]:
    """Yield `count` candidates. A smaller pool is the start of a larger one with the same seed."""
    random = Random(seed)
    for number in range(1, count + 1):
        yield {
            column: str(value) if column in ALWAYS_FILLED or random.random() >= EMPTY_SHARE else ""
            for column, value in _candidate(number, random).items()
        }


def as_csv(count: int, seed: int = 0) -> bytes:
    """The same candidates as a UTF-8 file with a header row."""
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS)
    writer.writeheader()
    writer.writerows(rows(count, seed))
    return text.getvalue().encode()


def _candidate(number: int, random: Random) -> dict[str, str | int]:
    (country,) = random.choices(COUNTRIES, cum_weights=_COUNTRY_WEIGHTS)
    (job,) = random.choices(JOBS, cum_weights=_JOB_WEIGHTS)
    years = int(random.triangular(0, 23, 3))
    salary = job.starting_salary * (1 + 0.06 * years) * random.uniform(0.75, 1.25)
    languages = [country.language] + [
        language
        for language, chance in SECOND_LANGUAGES.items()
        if language != country.language and random.random() < chance
    ]
    themes = random.sample(THEMES, random.randint(1, 2))
    return {
        "ID": f"C{number:06}",
        "Name": country.names.draw(random),
        "Email": f"candidate{number}@example.com",
        "Title": job.title,
        "City": random.choice(country.cities),
        "Country": country.name,
        "Skills": ";".join(random.sample(job.skills.split(";"), random.randint(3, 5))),
        "Years of Experience": years,
        "Education": _weighted(EDUCATION, random),
        "Expected Salary": int(round(salary, -3)),
        "Languages": ";".join(languages),
        **{trait: round(random.triangular(0, 100, random.uniform(20, 100))) for trait in TRAITS},
        "Summary": " ".join(random.choice(sentences) for sentences in themes),
        "Work Mode": random.choice(WORK_MODES),
        "Notice Period (days)": random.choice(NOTICE_DAYS),
        "Industry": random.choice(INDUSTRIES),
        "Open to Relocation": random.choice(("Yes", "No")),
        "Gender": _weighted(GENDERS, random),
        "Age": 22 + years + random.randint(0, 8),
    }


def _weighted(weights: dict[str, int], random: Random) -> str:
    return random.choices(list(weights), list(weights.values()))[0]
