name: Publish the lessons

on:
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Install the font of the thumbnails
        run: sudo apt-get update -qq && sudo apt-get install -y -qq fontconfig fonts-dejavu-core
      - name: Write the site
        run: |
          ./mvnw --batch-mode --no-transfer-progress package -Pquick -Dmaven.test.skip=true
          java -jar target/sightline.jar site --output target/site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site
      - id: deploy
        uses: actions/deploy-pages@v5
