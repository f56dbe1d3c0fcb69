FROM python:3.12-slim AS build
COPY . /source
# Unlike -c, these also reach the build backend.
ENV PIP_CONSTRAINT=/source/constraints.txt PIP_BUILD_CONSTRAINT=/source/constraints.txt
RUN python -m venv /opt/chinchon && /opt/chinchon/bin/pip install --no-cache-dir /source

FROM python:3.12-slim
COPY --from=build /opt/chinchon /opt/chinchon
RUN useradd --uid 10001 --no-create-home chinchon && install -d -o chinchon -m 700 /data
USER chinchon
WORKDIR /data
VOLUME /data
ENV PATH=/opt/chinchon/bin:$PATH CHINCHON_DATABASE=/data/chinchon.db
ENTRYPOINT ["chinchon"]
CMD ["run"]
