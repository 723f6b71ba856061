# Publishes the games and lessons at https://OWNER.github.io/REPOSITORY/ on each push to main.
# First choose "GitHub Actions" as the source, under Settings, Pages. See docs/hosting.md.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

env:
  # Further flags for `zombie-nb site`, such as --classroom or --keys.
  SITE_FLAGS: ${{ vars.SITE_FLAGS }}

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
          cache: pip
          cache-dependency-path: pyproject.toml
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - name: Keep the downloads for the next build
        uses: actions/cache@v4
        with:
          path: ~/.cache/zombie-nb
          key: site-${{ hashFiles('pyproject.toml', 'zombie_nb/hosting/lite/**') }}
      - name: Build the site, with the notebooks in lessons/ if there are any
        run: |
          read -ra flags <<< "$SITE_FLAGS"
          if compgen -G "lessons/*.ipynb" > /dev/null; then flags+=(--lessons lessons); fi
          python run.py site "$RUNNER_TEMP/site" "${flags[@]}"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
